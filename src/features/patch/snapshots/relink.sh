# Arguments: WORK_DIR "INODE PATH"... Makes the paths of one inode hard links to one file again.
work=$1; shift
for entry; do
  path=${entry#* } first=$work/inode-${entry%% *}
  if [ ! -L "$first" ]; then ln -s "/$path" "$first"
  elif [ "$(stat -L -c %d:%i "$first")" != "$(stat -c %d:%i "$path")" ]; then ln -fL "$first" "$path"; fi
done

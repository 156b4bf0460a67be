# Arguments: COPY in-place|by-moving PATH... Restores the paths from the copy.
# By moving, each file is replaced in one rename, so that none is ever missing or half written.
copy=$1 how=$2; shift 2
for path; do
  saved=$copy/$path
  [ -d "${path%/*}/" ] || mkdir -p "${path%/*}"
  if [ -d "$saved" ] && [ ! -L "$saved" ]; then
    mkdir -p "$path"
    chown --reference="$saved" "$path"
    chmod --reference="$saved" "$path"
  elif [ "$how" = in-place ]; then cp -aT --no-preserve=links "$saved" "$path"
  else
    part=${path%/*}/.k8s-bootstrap.part
    rm -f "$part"
    cp -a "$saved" "$part"
    mv -fT "$part" "$path"
  fi
done

# Defines with_retries and fetch. Needs PAUSES, the RETRIES_ counts, and the patterns REFUSED and BROKEN.

has_said() { printf '%s\n' "$said" | grep -qE "$1"; }

# with_retries SOURCE COMMAND...: runs the command until it passes, or its error has used up its tries.
# It runs in a subshell without `set -e`. Only the last error is shown.
with_retries() {
  source=$1 tries=0 damaged=$RETRIES_DAMAGED silent=$RETRIES_SILENT
  shift
  for pause in $PAUSES ''; do
    tries=$((tries + 1))
    said=$("$@" 2>&1 >/dev/null) && return
    if has_said '^Checksum mismatch'; then [ $((damaged -= 1)) -ge 0 ] || break
    elif has_said "$REFUSED"; then break
    elif ! has_said "$BROKEN"; then [ $((silent -= 1)) -ge 0 ] || break
    fi
    [ -z "$pause" ] || sleep "$pause"
  done
  printf '%s\nCould not download %s (tries: %s)\n' "$said" "$source" "$tries" >&2
  exit 1
}

# fetch FILE CONFIG: one try, trusting the CAs in $ca_bundle if that is set. The URL is a line of curl's configuration,
# as a mirror's may hold a password, and -q keeps out root's .curlrc, which may name a proxy.
# AppArmor's profile lets curl write only under tmp and $HOME, even to a file that it inherits, so it gets a pipe,
# and -N writes to that in larger pieces.
fetch() {
  code=$({ {
    printf '%s\n' "$2" | curl -q -fsSLgN --connect-timeout 15 --speed-limit 1024 --speed-time 30 \
      ${ca_bundle:+--cacert "$ca_bundle" --proxy-cacert "$ca_bundle"} -K - && echo 0 >&4
  } | cat >"$1"; } 4>&1) && [ "$code" = 0 ]
}

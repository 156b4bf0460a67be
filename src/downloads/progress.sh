# Defines report_progress and end_progress. Needs MARK. It only looks on: the download is the same without it.

# stated_size CONFIG: the Content-Length of the last answer to a HEAD request, if that succeeds.
stated_size() {
  headers=$(printf '%s\n' "$1" | curl -q -fsILg --max-time 3 \
    ${ca_bundle:+--cacert "$ca_bundle" --proxy-cacert "$ca_bundle"} -K -) || return 0
  printf '%s\n' "$headers" | awk '/^HTTP\// { size = "" } tolower($1) == "content-length:" { size = $2 } END { print size }' | tr -cd 0-9
}

# report_progress FILE CONFIG: prints "MARK BYTES TOTAL FILE" until end_progress. TOTAL is 0 if the server gives none.
report_progress() {
  echo "$MARK 0 0 $1"
  (
    total=$(stated_size "$2")
    while :; do
      echo "$MARK $(stat -c %s "$1" || echo 0) ${total:-0} $1"
      sleep 0.25 >/dev/null
    done
  ) </dev/null 2>/dev/null 3>&- &
  reporter=$!
}

# end_progress FILE: waits for the reporter to die, as a late line would land in the next script's output.
# shellcheck disable=SC2329
end_progress() {
  { kill -s KILL "$reporter" && wait "$reporter"; } 2>/dev/null || :
  echo "$MARK $(stat -c %s "$1" 2>/dev/null || echo 0) end $1"
}

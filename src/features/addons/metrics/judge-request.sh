# Defines `objection USER REQUEST NODES API_CERTIFICATE`, which prints why a kubelet's request for a serving certificate
# must not be approved, or `none`. REQUEST is PEM in base64. Each line of NODES has a Node's name; a word with P for a
# control plane and R for Ready; and its addresses. The signer itself refuses any usage but a server's.

# Hosts may lack openssl, in whose text one name can also pass for several. So DER is printed as `TAG<...>` for what
# has parts and `TAG=VALUE;` for what has none, with no character that could be taken for that syntax.
outline() {
  od -An -v -tu1 | awk '
    function parts(end,   tag, size, digits, stop, text, value) {
      while (at < end) {
        tag = byte[at++]; size = byte[at++]; value = ""
        if (size > 127) { digits = size - 128; for (size = 0; digits-- && size <= end; ) size = size * 256 + byte[at++] }
        if ((stop = at + size) > end) exit 1
        if (int(tag / 32) % 2 || (tag == 4 && text == "6=85.29.17;")) { text = text tag "<" parts(stop) ">"; continue }
        for (; at < stop; at++) {
          if (tag == 6 || tag == 135) value = value (value == "" ? "" : ".") byte[at]
          if (tag == 12 || tag == 19 || tag == 130) value = value (byte[at] in plain ? plain[byte[at]] : "_")
        }
        text = text tag "=" value ";"
      }
      return text
    }
    { for (field = 1; field <= NF; field++) byte[count++] = $field }
    END {
      for (code = 42; code < 123; code++) if (sprintf("%c", code) ~ /[-*.0-9:a-z]/) plain[code] = sprintf("%c", code)
      print parts(count)
    }'
}
# Fails on a second block, which the API server might read in place of the first.
der_of() { sed '1{/^-----BEGIN [A-Z ]*-----$/d;}; ${/^-----END [A-Z ]*-----$/d;}' | base64 -d 2>/dev/null; }
names_in() { grep -oE '[<;](130|135)=[^;]*' | cut -d = -f 2 | tr '\n' ' '; }

objection() (
  export LC_ALL=C
  node=${1#system:node:}
  case $1 in system:node:*[!a-z0-9.-]*) node='' ;; system:node:*) ;; *) node='' ;; esac
  [ -n "$node" ] || { echo 'it is not from a node'; exit; }
  pem=$(printf %s "$2" | base64 -d)
  printf '%s\n' "$pem" | der_of >/dev/null || { echo 'it is not one block of PEM'; exit; }
  request=$(printf '%s\n' "$pem" | der_of | outline)

  # O and CN, a key, and one extension, with only lower-case DNS names and IPv4 addresses.
  subject="48<49<48<6=85.4.10;1[29]=system:nodes;>>49<48<6=85.4.3;1[29]=$(echo "$1" | sed 's/\./[.]/g');>>>"
  name='130=([a-z0-9-]+[.])*[a-z0-9-]+;|135=([0-9]+[.]){3}[0-9]+;'
  extensions="160<48<6=42[.]134[.]72[.]134[.]247[.]13[.]1[.]9[.]14;49<48<48<6=85[.]29[.]17;4<48<($name)+>>>>>>>"
  printf '%s\n' "$request" | grep -qxE "48<48<2=;${subject}48<48<[^<>]*>3=;>$extensions>48<[^<>]*>3=;>" ||
    { echo "it is not what the kubelet of $node would ask for"; exit; }

  reserved=$(sed '/^-----END/q' "$4" | der_of | outline | names_in)
  [ -n "$reserved" ] || { echo "$4 cannot be read"; exit; }
  # A kubelet writes its Node's addresses itself, so they may be another's. A Node that is long dead holds none.
  printf '%s\n' "$3" | awk -v node="$node" -v asked="$(printf %s "$request" | names_in)" -v reserved=" $reserved" '
    $1 "" == node "" { trusted = $2 ~ /P/; for (n = 3; n <= NF; n++) own[$n]; next }
    $2 ~ /[PR]/ { for (n = 3; n <= NF; n++) holder[$n] = $1 }
    END {
      for (n = split(asked, names); n && !why; n--) {
        name = wildcard = names[n]; sub(/^[^.]*/, "*", wildcard)
        if (!(name in own)) why = "is no address of the Node " node
        else if (trusted) continue
        else if (name in holder) why = "belongs to the Node " holder[name]
        else if (index(reserved, " " name " ") || index(reserved, " " wildcard " ")) why = "belongs to the API server"
        else if (name ~ /[.]svc([.]|$)/) why = "is the name of a Service"
      }
      print why ? name " " why : "none"
    }'
)

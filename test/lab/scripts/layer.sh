#!/bin/bash
# Usage: layer.sh BASE DIR SCRIPT, in new namespaces.
# Installs DIR/debs over BASE and runs SCRIPT there. What that changes is left in DIR/layer.
set -euo pipefail
base=$1 dir=$2 script=$3
umask 022
cd "$dir"
mkdir layer work root
mount -t overlay -o "lowerdir=$base,upperdir=$dir/layer,workdir=$dir/work" overlay root
mount -t proc -o ro proc root/proc
mount -t tmpfs tmpfs root/run
mkdir root/run/debs
mount --bind debs root/run/debs
chroot root env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive sh -ec "
  printf '#!/bin/sh\nexit 101\n' >/usr/sbin/policy-rc.d
  chmod +x /usr/sbin/policy-rc.d
  apt-get install --yes --no-install-recommends /run/debs/*.deb
  rm /usr/sbin/policy-rc.d
  $script"

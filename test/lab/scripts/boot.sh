#!/bin/bash
# Usage: boot.sh HOST_DIR LOWER_DIRS, as the first process of new namespaces.
# Assembles a host's file systems, writes its outside process id to HOST_DIR/init, and becomes systemd.
set -euo pipefail
# shellcheck source=test/lab/scripts/cgroups.sh
. "${0%/*}/cgroups.sh"
host=$1 lower=$2
umask 022
read -r outside_pid _ </proc/self/stat

mkdir -p "$host"/{root,work,kernel}
mount -t overlay -o "lowerdir=$lower,upperdir=$host/disk,workdir=$host/work" overlay "$host/root"
cd "$host/root"
# An overlay, which containerd makes for each container, cannot be written on another overlay.
for volume in containerd kubelet; do
  mkdir -p "$host/volumes/$volume" "var/lib/$volume"
  mount --bind "$host/volumes/$volume" "var/lib/$volume"
done
mount -t tmpfs -o mode=755 tmpfs run

# The kernel is the real machine's. Only the network's settings, which belong to a namespace, can be written.
mount -t proc proc proc
mount --bind proc/sys/net proc/sys/net
mount --rbind proc/sys proc/sys
mount -o remount,bind,ro proc/sys
# Global settings that the kubelet insists on, and what must differ from the machine's, are plain files.
while read -r path value; do
  echo "$value" >"$host/kernel/${path##*/}"
  [ ! -e "proc/$path" ] || mount --bind "$host/kernel/${path##*/}" "proc/$path"
done <<END
sys/kernel/keys/root_maxbytes 25000000
sys/kernel/keys/root_maxkeys 1000000
sys/kernel/panic 10
sys/kernel/panic_on_oops 1
sys/kernel/random/boot_id $(</proc/sys/kernel/random/uuid)
sys/vm/overcommit_memory 1
sys/vm/panic_on_oom 0
swaps Filename Type Size Used Priority
sysrq-trigger
END

mount -t sysfs -o ro sysfs sys
if is_cgroup_v2; then
  mount -t cgroup2 cgroup2 sys/fs/cgroup
else
  mount -t tmpfs -o mode=755 tmpfs sys/fs/cgroup
  while IFS=: read -r _ controllers _; do
    [ -n "$controllers" ] || continue
    mkdir "sys/fs/cgroup/${controllers#name=}"
    mount -t cgroup -o "${controllers/#name=/none,name=}" cgroup "sys/fs/cgroup/${controllers#name=}"
  done </proc/self/cgroup
fi

mount -t tmpfs -o mode=755 tmpfs dev
cp -a /dev/{null,zero,full,random,urandom,tty} dev
# The kubelet will not start without the kernel's log.
mknod -m 400 dev/kmsg c 1 11
mkdir dev/pts dev/shm
mount -t devpts -o newinstance,gid=5,mode=620,ptmxmode=666 devpts dev/pts
ln -s pts/ptmx dev/ptmx

exec 3>"$host/init"
pivot_root . .
umount --lazy .
cd /
mount --make-rshared /
# Not before now: whoever enters these namespaces must find the host's files, never the machine's.
echo "$outside_pid" >&3
exec setpriv --bounding-set -sys_module,-sys_rawio,-sys_time env -i container=lab /lib/systemd/systemd 3>&-

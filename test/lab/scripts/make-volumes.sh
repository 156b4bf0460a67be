#!/bin/sh
# The first process of a virtual machine that boots once: copies its own disk and /dev/vdb into volumes on /dev/vdc.
export PATH=/usr/sbin:/usr/bin DM_DISABLE_UDEV=1
copy() { lvcreate -An -L "$2" -n "$1" vg0 && dd if="$3" of="/dev/vg0/$1" bs=4M conv=sparse,fsync; }
vgcreate -An vg0 /dev/vdc && copy root 1G /dev/vda && copy var 512M /dev/vdb && echo 'volumes made'
echo o >/proc/sysrq-trigger
sleep 60

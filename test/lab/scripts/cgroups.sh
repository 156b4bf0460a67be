#!/bin/bash
# Everything in a lab lives under one control group per hierarchy, listed in LAB_DIR/cgroups.
# That is how it is all found and ended, whoever has died in between. This file is sourced.

is_cgroup_v2() { [ -f /sys/fs/cgroup/cgroup.controllers ]; }

delegate_controllers() {
  local controllers controller
  read -ra controllers <"$1/cgroup.controllers"
  for controller in "${controllers[@]}"; do echo "+$controller" >"$1/cgroup.subtree_control"; done
}

# Usage: create_lab_cgroups LAB_DIR
create_lab_cgroups() {
  local list=$1/cgroups name=k8s-lab-${1##*/} controllers path group
  if is_cgroup_v2; then
    # Only at the top: a group that holds processes, as ours does, cannot pass controllers on.
    group=/sys/fs/cgroup/$name
    echo "$group" >"$list"
    mkdir "$group"
    delegate_controllers /sys/fs/cgroup
    delegate_controllers "$group"
    return
  fi
  # A host's systemd mounts this hierarchy by itself, and must not be left at the machine's top of it.
  if [ ! -f /sys/fs/cgroup/unified/cgroup.procs ]; then
    echo 'On cgroup v1 the lab also needs cgroup2 mounted at /sys/fs/cgroup/unified.' >&2
    return 1
  fi
  while IFS=: read -r _ controllers path; do
    controllers=${controllers:-unified}
    group=/sys/fs/cgroup/${controllers#name=}${path%/}/$name
    echo "$group" >>"$list"
    mkdir -p "$group"
    if [ "$controllers" = cpuset ]; then
      cat "$group/../cpuset.cpus" >"$group/cpuset.cpus"
      cat "$group/../cpuset.mems" >"$group/cpuset.mems"
      echo 1 >"$group/cgroup.clone_children"
    fi
  done </proc/self/cgroup
}

# Usage: join_cgroups NAME <LIST
join_cgroups() {
  local group
  while read -r group; do
    [ -d "$group/$1" ] || mkdir "$group/$1" 2>/dev/null || true
    echo 0 >"$group/$1/cgroup.procs"
  done
}

# Usage: remove_cgroups NAME <LIST. Kills all that is in them. An empty NAME means the whole lab.
remove_cgroups() {
  local groups group try
  mapfile -t groups
  groups=("${groups[@]/%//$1}")
  for group in "${groups[@]}"; do
    for ((try = 0; try < 600; try++)); do
      [ -d "$group" ] || continue 2
      find "$group" -depth -type d -exec rmdir {} + 2>/dev/null && continue 2
      # A process that runc had frozen cannot die until it is thawed.
      echo THAWED | find "${groups[@]}" -name freezer.state -exec tee {} + >/dev/null 2>&1 || true
      find "$group" -name cgroup.procs -exec cat {} + 2>/dev/null | grep -vx 0 | xargs -r kill -KILL 2>/dev/null || true
      sleep 0.1
    done
    echo "Processes in $group do not end." >&2
    return 1
  done
}

import { sh } from '../../remote/sh.js'
import { ETCD_PKI_DIR } from '../../host/paths.js'
import { etcdCurl } from './members.js'

/** Waits on a host of external etcd until its member is part of a quorum. */
export const awaitExternalEtcd = sh`
deadline=$(($(date +%s) + 120))
until ${etcdCurl(ETCD_PKI_DIR)} https://127.0.0.1:2379/health 2>/dev/null | grep -q '"health": *"true"'; do
  [ "$(date +%s)" -lt $deadline ] || { echo 'etcd has no quorum. Its hosts must reach each other on TCP 2380.' >&2; exit 1; }
  sleep 0.3
done`

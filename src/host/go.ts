import { sh } from '../remote/sh.js'

/** For Go binaries that run briefly. kubectl and kubeadm spend a third of their start on collecting garbage. */
export const QUICK_START = sh`GOGC=800`

import type { Execution } from '../cluster/execution.js'
import { checkKubeconfigPath } from '../cluster/kubeconfig/file.js'
import { requireControlPlane, requireRoomForNodes } from '../inventory/check-hosts.js'

/* For a procedure's `requires`. */

export const hasControlPlane = ({ inventory }: Execution): void => requireControlPlane(inventory)

export const hasRoomForNodes = ({ inventory }: Execution): void => requireRoomForNodes(inventory)

export const canWriteKubeconfig = ({ request }: Execution): void => checkKubeconfigPath(request.kubeconfigPath)

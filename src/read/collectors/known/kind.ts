import type { Collector } from '../collector';
import { CLUSTER_STATE } from '../expectations';

export const kind: Collector = {
  id: 'kind-export-logs',
  title: 'kind export logs',
  marker: /\/kind-version\.txt$/,
  innerMarker: /\/kubernetes-version\.txt$/,
  sources: [/^\/(?<node>[^/]+)\//],
  offsetMinutes: 0,
  heldBy: (path) => /^\/[^/]+\/(?=(?:kubelet|containerd)\.log$)/.exec(path)?.[0].concat('journal.log'),
  expects: CLUSTER_STATE,
};

import type { Collector } from '../collector';
import { BUDGETS, EVENTS, NODES, PODS } from '../expectations';

export const talos: Collector = {
  id: 'talos-support',
  title: 'talosctl support',
  innerMarker: /\/(?:controller-runtime\.log|dependencies\.dot)$/,
  sources: [
    /^\/(?<node>[^/]+)\/(?:kubernetes-logs\/)?(?<namespace>kube-system)\/(?<pod>[^/]+?)(?<previous>-exited)?\.log(?: \(\d+\))?$/,
    /^\/(?<node>[^/]+)\/(?:service-logs\/)?(?<unit>[^/]+)\.(?:log|state)$/,
    /^\/(?!cluster\/|kubernetesResources\/)(?<node>[^/]+)\//,
  ],
  facts: [
    { path: /\/nodenames\.[^/]*yaml$/, read: (text) => ({ node: /^ +nodename: (\S+)/m.exec(text)?.[1] }) },
  ],
  offsetMinutes: 0,
  expects: [NODES, { what: 'Pods outside kube-system', command: PODS.command }, EVENTS, BUDGETS],
};

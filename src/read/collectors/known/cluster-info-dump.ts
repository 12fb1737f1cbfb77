import type { Collector } from '../collector';
import { BUDGETS, KUBELET_LOG, NODES } from '../expectations';

/** As a folder, or as one stream that starts with objects and goes on with containers' logs. */
export const clusterInfoDump: Collector = {
  id: 'cluster-info-dump',
  title: 'kubectl cluster-info dump',
  innerMarker: /\/replication-controllers\.(?:json|yaml)$/,
  ownsSection: ({ pod }, fileFormat) => pod !== undefined && fileFormat !== 'log',
  isOftenEmbedded: true,
  sources: [/^\/(?<namespace>[^/]+)\/(?<pod>[^/]+)\/logs\.txt$/],
  expects: [NODES, BUDGETS, KUBELET_LOG],
};

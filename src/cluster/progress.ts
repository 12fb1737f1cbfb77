import { isDefined } from '../model/collections';
import type { Cluster } from './cluster';
import { clusterApi } from './platforms/cluster-api';
import { harvester } from './platforms/harvester';
import { openshift } from './platforms/openshift';
import { plain } from './platforms/plain';
import { rancher } from './platforms/rancher';
import { systemUpgrade } from './platforms/system-upgrade';
import type { Progress, UpgradePlatform } from './platforms/upgrade-platform';

/** Outermost first: Harvester drives Rancher, which drives Cluster API or Plans. */
const LAYERED: UpgradePlatform[] = [harvester, rancher, clusterApi, systemUpgrade, plain];
export const PLATFORMS = [openshift, ...LAYERED];

/** Null where the input shows neither nodes nor an upgrade object. */
export function upgradeProgress(cluster: Cluster): Progress | null {
  // OpenShift reboots nodes for configuration changes too, so its own word is final.
  const own = openshift.progress(cluster);
  if (own) return own;
  const all = LAYERED.map((platform) => platform.progress(cluster)).filter(isDefined);
  return all.find(({ isUnderWay }) => isUnderWay) ?? all.at(-1) ?? null;
}

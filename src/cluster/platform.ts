import type { Cluster } from './cluster';

interface Signs {
  kinds?: string[];
  /** Tested on nodes' versions, operating systems and annotation keys, and on the collectors. */
  marks?: RegExp;
}

// The more specific first: Harvester runs on RKE2, and Tanzu on Cluster API.
const PLATFORMS: Record<string, Signs> = {
  openshift: {
    kinds: ['ClusterVersion', 'ClusterOperator', 'MachineConfigPool'],
    marks: /openshift|Red Hat.*CoreOS|must-gather|insights/,
  },
  harvester: { kinds: ['Upgrade'], marks: /harvester/i },
  tanzu: { kinds: ['TanzuKubernetesCluster'], marks: /vmware\.\d|crashd/ },
  rke2: { marks: /rke2/ },
  k3s: { marks: /k3s/ },
  rancher: { kinds: ['Cluster.provisioning.cattle.io'], marks: /rke\.cattle\.io|rancher/ },
  talos: { marks: /talos/i },
  microk8s: { marks: /microk8s/ },
  eks: { marks: /-eks-|^eks/m },
  gke: { marks: /-gke\./ },
  aks: { marks: /kubernetes\.azure\.com|^aks-/m },
  capi: { kinds: ['KubeadmControlPlane', 'MachineDeployment', 'Machine'] },
  kubeadm: { marks: /kubeadm/ },
};

export function platformOf(cluster: Cluster): string | null {
  const nodes = [...cluster.all('Node').slice(0, 20), ...cluster.all('Machine').slice(0, 5)];
  const marks = [
    ...cluster.inputs.collectors,
    ...nodes.flatMap((node) => [
      node.version,
      node.osImage,
      ...Object.keys({ ...node.annotations, ...node.labels }),
    ]),
  ].join('\n');
  const found = Object.entries(PLATFORMS).find(
    ([, signs]) => signs.kinds?.some((kind) => cluster.all(kind).length > 0) || signs.marks?.test(marks),
  );
  return found?.[0] ?? null;
}

/** Whether its drains always delete a pod that has no controller. With Rancher and Plans that is an option. */
export function drainsByForce(platform: string | null): boolean {
  return /^(openshift|capi|tanzu|harvester)$/.test(platform ?? '');
}

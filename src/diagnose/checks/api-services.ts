import { conditionOf, conditionPlace, flagOf } from '../../cluster/fields';
import { MINUTE_MS } from '../../model/moment';
import { formatDuration } from '../../time/format';
import { knownHoles, matters, type Check } from './check';

const MOVE_LIMIT_MS = 5 * MINUTE_MS;

/** Aggregated APIs that are registered and do not answer. */
export const apiServices: Check = (scene) => {
  const { cluster, graph } = scene;
  const undeletable = cluster
    .all('Namespace')
    .flatMap((namespace) => conditionOf(namespace, 'NamespaceDeletionDiscoveryFailure', 'True') ?? []);
  return cluster.all('APIService').flatMap((apiService) => {
    if (flagOf(apiService, 'Available') !== false) return [];
    const condition = conditionOf(apiService, 'Available');
    const since = cluster.since(condition);
    const place = conditionPlace(apiService, 'Available');
    const lastedMs = cluster.elapsedMs(since) ?? 0;
    const group = apiService.ref.name.replace(/^[^.]+\./, '');
    const blocked = undeletable.filter(({ message }) => !message || message.includes(group));
    const isOverdue = lastedMs > MOVE_LIMIT_MS;
    const holdsUp =
      scene.isChosen(place) ||
      (matters(scene, place) && (blocked.length > 0 || (isOverdue && !scene.progress?.driver)));
    if (!holdsUp && !isOverdue) return [];
    if (holdsUp)
      graph.follow({ ref: apiService.ref, state: 'unavailable', since, place, isStalled: isOverdue });
    return {
      entry: 'api-service-unavailable',
      holes: knownHoles({
        apiService: apiService.ref.name,
        service: apiService.service?.name,
        namespace: apiService.service?.namespace,
      }),
      status: holdsUp ? 'active' : 'risk',
      confidence: blocked.length > 0 ? 'certain' : 'likely',
      reasons: [
        `APIService ${apiService.ref.name} ${isOverdue ? `has been unavailable for ${formatDuration(lastedMs)}` : 'is unavailable'}.`,
        ...(blocked.length > 0 ? ['A namespace cannot finish deleting because of it.'] : []),
      ],
      places: [place, ...blocked.map((each) => each.place)],
      since,
    };
  });
};

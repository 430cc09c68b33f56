export { isCurrent, latestOf } from '../../shared/ipc/latest';

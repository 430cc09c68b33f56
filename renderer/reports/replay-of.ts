import type { Payload } from '../../shared/ipc';

/** Which ending or trap to replay. */
export type ReplayOf = Payload<'replay'> & { readonly title: string };

<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Question from '@lucide/svelte/icons/circle-question-mark';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Flag from '@lucide/svelte/icons/flag';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Plus from '@lucide/svelte/icons/plus';
  import Skull from '@lucide/svelte/icons/skull';
  import Swords from '@lucide/svelte/icons/swords';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { NodeMark } from '../../../shared/edit/graph/graph';
  import { MARKS } from './marks';

  const ICONS = {
    ...{ start: Play, win: Trophy, lose: Skull, ending: Flag, unsure: Question, unwritten: Pencil },
    ...{ unreachable: Ban, trap: TriangleAlert, missing: Plus, empty: Plus, monster: Swords },
    error: CircleX,
  };

  const { mark }: { mark: NodeMark } = $props();
  const Icon = $derived(ICONS[mark]);
</script>

<b class="inline tight" style:color="var(--{MARKS[mark].ink})">
  <Icon size={13} aria-hidden="true" />{MARKS[mark].word}
</b>

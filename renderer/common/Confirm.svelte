<script lang="ts">
  import Modal from './Modal.svelte';

  interface Props {
    title: string;
    text: string;
    action: string;
    onconfirm: () => void;
    onclose: () => void;
  }

  const { title, text, action, onconfirm, onclose }: Props = $props();

  function confirm(): void {
    onconfirm();
    onclose();
  }
</script>

<Modal {title} {onclose}>
  <p>{text}</p>
  <div class="row">
    <button class="button" onclick={onclose}>Cancel</button>
    <button class="button primary" onclick={confirm}>{action}</button>
  </div>
</Modal>

<style>
  .row {
    justify-content: end;
  }
</style>

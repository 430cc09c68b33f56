import { mount } from 'svelte';
import { app } from '../state/app.svelte';
import { request } from '../state/bridge';
import '../styles/tokens.css';
import '../styles/base.css';
import { CANNOT_START } from '../../shared/ipc/packed-story';
import { readEmbeddedStory } from './embedded-story';
import { createHost } from './host';
import './page.css';
import Page from './Page.svelte';

async function start(): Promise<void> {
  Object.assign(window, { wayfork: createHost(await readEmbeddedStory()) });
  window.wayfork.onUpdate((update) => app.apply(update));
  mount(Page, { target: document.body });
  await request('ready');
}

start().catch((error: unknown) => {
  console.error(error);
  const apology = { className: 'apology', textContent: CANNOT_START };
  document.body.replaceChildren(Object.assign(document.createElement('p'), apology));
});

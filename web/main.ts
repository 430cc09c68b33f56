import { mount } from 'svelte';
import { app } from '../renderer/state/app.svelte';
import { request } from '../renderer/state/bridge';
import '../renderer/styles/tokens.css';
import '../renderer/styles/base.css';
import { CANNOT_START } from '../shared/web/packed-story';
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

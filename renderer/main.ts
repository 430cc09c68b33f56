import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/literata/wght.css';
import '@fontsource-variable/literata/wght-italic.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { app } from './state/app.svelte';
import { request } from './state/bridge';
import './styles/tokens.css';
import './styles/base.css';

window.wayfork.onUpdate((update) => app.apply(update));
void request('ready');
mount(App, { target: document.body });

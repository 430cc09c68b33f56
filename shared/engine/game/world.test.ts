import { describe, expect, it } from 'vitest';
import { loadJson } from '../../story/testing/stories';
import gannet from '../../story/testing/gannet-light.json';

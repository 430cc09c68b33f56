import { expect } from '@playwright/test';

const PRODUCT = [
  /^(package\.json|LICENSE|README\.md)$/,
  /^dist\/.+\.(c?js|css|html|png|svg|woff2|txt)$/,
  /^stories\/[^/]+\.(json|txt|story|twee|tw)$/,
  /^stories\/templates\/[^/]+\.(json|txt|twee|ink)$/,
  /^stories\/[^/]+\/([^/]+\.svg|design\.json)$/,
];

export function expectOnlyTheProduct(files: string[]) {
  expect(files).toContain('dist/electron/main.cjs');
  expect(files.filter((file) => !PRODUCT.some((pattern) => pattern.test(file)))).toEqual([]);
}

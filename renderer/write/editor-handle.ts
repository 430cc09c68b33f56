/** What the panes beside the editor may ask of it. */
export interface EditorHandle {
  goToVertex(name: string): void;
  goToLine(file: string, line: number): void;
  createMissing(name: string): Promise<void>;
}

/** What the screen around the editor may ask of it. */
export interface EditorHandle {
  focus(): void;
  travel(direction: 'undo' | 'redo'): void;
  goToVertex(name: string): void;
  goToLine(file: string, line: number): void;
  createMissing(name: string): Promise<void>;
}

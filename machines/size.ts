/** In terminal cells. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

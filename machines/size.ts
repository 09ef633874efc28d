/** A size is measured in terminal cells. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

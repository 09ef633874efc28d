import { html } from '../../text/markup.ts';

/** A page is a little shorter than the 269 mm inside A4's margins, so that rounding never spills it. */
export const style = html`<style>
@page { size: A4; margin: 14mm; }
* { box-sizing: border-box; margin: 0; }
body { font: 10.5pt/1.3 Arial, Helvetica, "Liberation Sans", sans-serif; color: #000; }
section { display: flex; flex-direction: column; gap: 2mm; min-height: 266mm; padding: 0 1mm; }
section + section { break-before: page; }
header { display: flex; justify-content: space-between; align-items: baseline; border-bottom: 0.5mm solid; }
h1 { font-size: 17pt; }
h2 { font-size: 10.5pt; }
.name { display: flex; gap: 2mm; padding-top: 2mm; font-size: 12pt; }
.name bdi { font-weight: bold; overflow-wrap: anywhere; }
.name bdi:empty { width: 90mm; border-bottom: 0.2mm solid; }
.rule { font-size: 9.5pt; }
.part { flex: 1; display: flex; flex-direction: column; gap: 0.5mm; }
.tables { flex: 1; display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; gap: 5mm; }
table { height: 100%; border-collapse: collapse; }
th, td { border: 1px solid #999; padding: 0 1.5mm; text-align: center; white-space: nowrap; }
th { font-size: 9pt; }
td:not(.blank) { width: 11mm; }
thead, tbody { border: 2px solid #000; }
thead tr, .heading { height: 5.5mm; background: #eee; print-color-adjust: exact; }
.heading td { text-align: left; }
.blank { width: 40mm; font-weight: bold; }
.working, .working td { font-size: 8pt; text-align: left; white-space: normal; }
.key .heading { height: 4mm; }
.working span { display: inline-block; margin-right: 1mm; }
.key { font-size: 9.5pt; }
.note { display: none; }
@media screen {
  body { background: #ddd; }
  section { width: 210mm; min-height: 297mm; margin: 8mm auto; padding: 14mm; background: #fff; }
  .note { display: block; margin-top: 8mm; text-align: center; }
}
</style>`;

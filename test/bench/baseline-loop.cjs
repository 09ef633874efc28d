// Dice Cricket by hand on Math.random, with no rule functions, no seed and no histogram.

function innings() {
  let runs = 0;
  for (;;) {
    const face = Math.floor(Math.random() * 6);
    if (face < 5) runs += face < 3 ? face : 2 * face - 2;
    else if (Math.random() >= 0.25) return runs;
  }
}

let draws = 0;
let total = 0;
for (let game = Number(process.argv[2]); game > 0; game--) {
  const first = innings();
  const second = innings();
  total += first + second;
  if (first === second) draws++;
}
console.log(draws, total);

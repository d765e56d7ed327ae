// Every piece of text that is cut off, leaves its box or lies on another, as drawn by the browser.
() => {
  const faults = [], boxes = [], main = document.querySelector("main").getBoundingClientRect();
  const say = (fault, ...nodes) => faults.push(`${fault}: ${nodes.map(n => n.textContent.trim().slice(0, 60)).join(" | ")}`);
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");
  const scrolls = matchMedia("screen and (max-width: 46rem)").matches;  // On a phone, a table may.
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = document.createRange();
  for (let node; (node = walker.nextNode()); ) {
    if (!node.data.trim()) continue;
    const parent = node.parentElement;
    const box = parent.closest("svg, td, th, li, dt, dd, p, figcaption, div, main").getBoundingClientRect();
    range.selectNodeContents(node);
    for (const rect of range.getClientRects()) {
      const beyond = other => rect.left < other.left - 1 || rect.right > other.right + 1;
      if (beyond(box) || rect.top < box.top - 2 || rect.bottom > box.bottom + 2) say("leaves its box", node);
      if (beyond(main) && !(scrolls && parent.closest(".wide"))) say("leaves the page", node);
      boxes.push({node, rect});
    }
  }
  for (const node of document.querySelectorAll("svg.chart, svg.interval")) boxes.push({node, rect: node.getBoundingClientRect()});
  boxes.sort((one, other) => one.rect.top - other.rect.top);
  boxes.forEach(({node, rect}, at) => {
    for (let next = at + 1; next < boxes.length && boxes[next].rect.top < rect.bottom - 3; next++) {
      const other = boxes[next];
      const shared = Math.min(rect.right, other.rect.right) - Math.max(rect.left, other.rect.left);
      if (shared > 1 && !node.contains(other.node) && !other.node.contains(node)) say("overlaps", node, other.node);
    }
  });
  return [...new Set(faults)].slice(0, 20);
}

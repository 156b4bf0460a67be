/** Whether `text` fits a pattern of `*` and `?`. Unlike a regular expression, many stars cannot make it slow. */
export function matchesWildcard(pattern: string, text: string): boolean {
  let inPattern = 0
  let inText = 0
  let star = -1
  let swallowedTo = 0
  while (inText < text.length) {
    if (pattern[inPattern] === '*') {
      star = inPattern++
      swallowedTo = inText
    } else if (pattern[inPattern] === '?' || pattern[inPattern] === text[inText]) {
      inPattern++
      inText++
    } else if (star >= 0) {
      inPattern = star + 1
      inText = ++swallowedTo
    } else return false
  }
  while (pattern[inPattern] === '*') inPattern++
  return inPattern === pattern.length
}

// Stands in for lightning/platformResourceLoader.
export function loadScript(_component, src) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });
}

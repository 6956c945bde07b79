// Starts Swagger UI on the service's document. The address is relative, so it works under any prefix.

/** Swagger UI shows SVG as text. This plugin draws it, both in a sample and in a real answer. */
function drawPictures() {
  /** Wraps a component so that it draws the text in the property `name`, if that text is SVG. */
  const drawing = (name) => (Original, { React }) => (props) => {
    const text = props[name];
    if (typeof text !== "string" || !text.startsWith("<svg")) return React.createElement(Original, props);
    // As an image, the SVG can run no script and load nothing.
    const src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`;
    return React.createElement("img", { className: "picture", alt: "The picture in the answer", src });
  };
  return {
    wrapComponents: { responseBody: drawing("content"), HighlightCode: drawing("children") },
    // For a type that has "xml" in its name, Swagger UI would make up XML in place of the real sample.
    afterLoad() {
      const makeSample = this.fn.getSampleSchema;
      this.fn.getSampleSchema = (schema, type, options, sample) =>
        type === "image/svg+xml" ? sample : makeSample(schema, type, options, sample);
    },
  };
}

const ui = SwaggerUIBundle({
  url: "../v3/api-docs",
  dom_id: "#swagger-ui",
  deepLinking: true,
  displayRequestDuration: true,
  tryItOutEnabled: true,
  plugins: [drawPictures],
});

// Swagger UI would open a link in a description in a new tab, even one to a route on this page.
document.addEventListener("click", (click) => {
  const link = click.target.closest('.renderedMarkdown a[href^="#/"]');
  if (link === null) return;
  click.preventDefault();
  const [, tag, operation] = link.hash.split("/");
  ui.layoutActions.show(["operations-tag", tag], true);
  ui.layoutActions.show(["operations", tag, operation], true);
  requestAnimationFrame(() => document.getElementById(`operations-${tag}-${operation}`).scrollIntoView());
});

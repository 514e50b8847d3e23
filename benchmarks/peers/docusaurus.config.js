export default {
  title: "Corpus",
  url: "https://example.com",
  baseUrl: "/",
  future: { v4: true, faster: true },
  // Plain Markdown is read faster than MDX.
  markdown: { format: "detect" },
  presets: [["classic", { docs: { routeBasePath: "/" }, blog: false, pages: false }]],
};

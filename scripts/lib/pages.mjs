// The gallery's HTML.

class Markup {
  constructor(text) {
    this.text = text;
  }
}

function render(value) {
  if (Array.isArray(value)) return value.map(render).join('');
  if (value instanceof Markup) return value.text;
  return value ? String(value).replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`) : '';
}

/** Whatever is put into one of these templates is text, unless it came from another. */
const markup = (parts, ...values) => new Markup(parts.map((part, i) => part + render(values[i])).join(''));

function page({ title, root, scripts = [], body }) {
  return render(markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="${root}icon.svg">
<link rel="stylesheet" href="${root}site.css">
${scripts.map((script) => markup`<script type="module" src="${root}${script}"></script>\n`)}${body}
</html>
`);
}

function card({ name, title, summary, language, hasPoster }) {
  return markup`
  <li><a href="examples/${name}/">
    ${hasPoster && markup`<img src="examples/${name}/poster.png" alt="">`}
    <h3>${title} <small>${language}</small></h3>
    <p>${summary}</p>
  </a></li>`;
}

export function frontPage(examples) {
  const cards = (games) => examples.filter(({ game = false }) => game === games).map(card);
  const body = markup`<header>
  <h1><img src="icon.svg" alt="" width="48" height="48"> Graze</h1>
  <p>A 2D game runtime for web pages. What you see is what collides, and you can rewind and edit it as it runs.</p>
  <p class="ways">
    <a class="button" href="playground/">Playground</a>
    <a class="button" href="manual/">Manual</a>
    <a class="button" href="#get">Get Graze</a>
  </p>
</header>
<main>
<h2>Games</h2>
<ul class="cards games">${cards(true)}
</ul>
<h2>Examples</h2>
<ul class="cards">${cards(false)}
</ul>
<h2 id="get">Get Graze</h2>
<p>With Node 20.19 or later, save <a href="package.tgz" download="graze.tgz">graze.tgz</a> in an empty folder, and run these there.
Then follow <a href="manual/documents/A_first_game_in_JavaScript.html">First game</a>.</p>
<pre><code>npm init -y --init-type=module
npm install ./graze.tgz
npx graze new .
npx graze dev</code></pre>
</main>`;
  return page({ title: 'Graze', root: '', body });
}

/** site.css shows the one for the device in use. */
function legend([device, controls], tune) {
  const all = tune && device === 'keyboard' ? [...controls, ['`', 'Show or hide the overlay']] : controls;
  const rows = all.map(([input, effect]) => markup`<div><dt>${input}</dt><dd>${effect}</dd></div>`);
  return markup`<dl class="controls ${device}">${rows}</dl>\n`;
}

export function examplePage(example, { tune }) {
  const { name, title, summary, language, width, height, touch, store, players, controls, sources, files } = example;
  // A page with only C++ games needs none of the JavaScript API.
  const [script, src] = language === 'C++' ? ['graze-element.js', `${name}.js`] : ['graze.js', 'game.js'];
  const optional = Object.entries({ touch, store, players }).map(([key, value]) => value && markup` ${key}="${value}"`);
  const attributes = markup`width="${width}" height="${height}" label="${title}"${optional}`;
  const embed = render(markup`<script type="module" src="${script}"></script>
<graze-game src="examples/${name}/${src}" ${attributes} fullscreen></graze-game>`);
  const body = markup`<nav>
  <a href="../../">Graze</a>
  <h1>${title}</h1>
  ${language === 'JavaScript' && markup`<a class="button" href="../../playground/#example=${name}">edit</a>`}
  ${tune ? markup`<a class="button" href="./">play</a>` : markup`<a class="button" href="tune.html">tune</a>`}
</nav>
<main>
<div${tune && markup` class="tuning"`}>
<graze-game src="${src}" ${attributes}${players && markup` online="../../mqtt"`} autofocus fullscreen ${tune && 'tune'}></graze-game>
${Object.entries(controls).map((entry) => legend(entry, tune))}</div>
<p>${summary}</p>
<h2>Embed it</h2>
<p>Unpack <a href="${name}.zip" download>${name}.zip</a> in the folder of your page, and paste these lines into it.
Open the page from a web server: browsers load no module straight from a disk.</p>
<pre><code>${embed}</code></pre>
<details class="files"><summary>The ${files.length} files to copy, which the zip holds</summary>
<ul>${files.map((file) => markup`<li><a href="../../${file}" download>${file}</a></li>`)}</ul></details>
<h2>Its source, in ${language}</h2>
${sources.map(
  ({ file, text }, index) =>
    markup`<details ${index === 0 && 'open'}><summary>${file}</summary><pre><code>${text}</code></pre></details>\n`,
)}
</main>`;
  return page({ title: `${title} · Graze`, root: '../../', scripts: ['device.js', script], body });
}

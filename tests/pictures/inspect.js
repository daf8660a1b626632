// Lays out each of `reports` in a frame, and prints a line for it: "sound", or what is wrong.
// A report is {name, text, names}; each of its names must be there, as text.

const views = [
    {view: 'desktop', width: 1280, smallest: 8.9}, {view: 'phone', width: 390, smallest: 7.3},
    {view: 'paper', width: 703, smallest: 6.9},  // A4 within its margins
];

function framed(html, width) {
    const frame = document.createElement('iframe');
    frame.style = `width:${width}px;height:800px;border:0`;
    document.body.append(frame);
    frame.contentDocument.write(html);
    frame.contentDocument.close();
    return frame;
}

function useStyleForPaper(page) {
    for (const {media} of page.styleSheets[0].cssRules) {
        if (media) {
            media.mediaText = media.mediaText === 'print' ? 'all' : 'not all';
        }
    }
}

function checkContent(page, report, faults) {
    const scripts = [...page.querySelectorAll('script')];
    if (page.querySelector('parsererror, img, b, i, iframe, object, [src]') ||
        scripts.some(script => !script.textContent.startsWith('// Lets a reader pick'))) {
        faults.add('has a foreign element');
    }
    for (const link of page.querySelectorAll('[href]')) {
        if (!/^(#|data:)/.test(link.getAttribute('href'))) {
            faults.add('links to another file');
        }
    }
    const text = page.documentElement.textContent;
    if (/url\(|@import/.test(text)) {
        faults.add('has a style that fetches');
    }
    for (const name of report.names.filter(name => !text.includes(name))) {
        faults.add(`lacks ${name}`);
    }
}

function overlap(one, other) {
    return Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
        Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
}

function checkDrawing(drawing, smallest, faults) {
    const whole = drawing.getBoundingClientRect();
    const scale = whole.width / drawing.viewBox.baseVal.width;
    const boxes = [...drawing.querySelectorAll('.frame')].map(box => box.getBoundingClientRect());
    if (boxes.some((box, index) => boxes.slice(0, index).some(other => overlap(box, other)))) {
        faults.add('has boxes that overlap');
    }
    for (const text of drawing.querySelectorAll('text')) {
        // By its middle, since how far it reaches depends on the fonts that are installed.
        const {left, right, top, bottom} = text.getBoundingClientRect();
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        if (x < whole.left || x > whole.right || y < whole.top || y > whole.bottom) {
            faults.add(`has ${text.textContent} outside its drawing`);
        }
        if (scale * parseFloat(getComputedStyle(text).fontSize) < smallest) {
            faults.add(`shrinks a drawing to ${scale.toFixed(2)}`);
        }
    }
}

function checkPage(report, faults) {
    const frame = framed(report.text, views[0].width);
    const page = frame.contentDocument;
    checkContent(page, report, faults);
    for (const {view, width, smallest} of views) {
        frame.style.width = `${width}px`;
        if (view === 'paper') {
            useStyleForPaper(page);
        }
        const found = new Set();
        if (page.documentElement.scrollWidth > width) {
            found.add(`is ${page.documentElement.scrollWidth} wide`);
        }
        for (const drawing of page.querySelectorAll('.wide > svg')) {
            checkDrawing(drawing, smallest, found);
            if (view === 'paper' && drawing.getBoundingClientRect().height > 950) {
                found.add('has a drawing taller than a sheet');
            }
        }
        found.forEach(fault => faults.add(`on ${view} ${fault}`));
    }
    frame.remove();
}

function checkPicture(report, faults) {
    const picture = new DOMParser().parseFromString(report.text, 'image/svg+xml');
    checkContent(picture, report, faults);
    if (faults.size === 0) {
        const frame = framed('<!DOCTYPE html><body></body>', views[0].width);
        const drawing = frame.contentDocument.body.appendChild(picture.documentElement);
        checkDrawing(drawing, views[0].smallest, faults);
        frame.remove();
    }
}

const lines = reports.map(report => {
    const faults = new Set();
    (report.name.endsWith('.svg') ? checkPicture : checkPage)(report, faults);
    return `${report.name}: ${faults.size === 0 ? 'sound' : [...faults].join('; ')}\n`;
});
document.body.textContent = lines.join('');

// Opens `job.page` in a frame, clicks each of `job.steps`, and prints what a reader then sees:
// the first entrant's last chance, the status if it is in view, and whether all fits.

const frame = document.createElement('iframe');
frame.style = `width:${job.width}px;height:800px;border:0`;
document.body.append(frame);
const page = frame.contentDocument;
page.write(job.page);
page.close();

const title = [...page.querySelectorAll('[data-odds$=" 0"]')].pop();
const seen = job.steps.map(clicks => {
    for (const click of clicks) {
        const holder = click === 'clear' ? 'aside' : `[data-pick="${click}"]`;
        page.querySelector(`${holder} button`).click();
    }
    const status = page.querySelector('[role=status]');
    const {height, top, bottom} = status.getBoundingClientRect();
    const button = page.querySelector('[data-pick] button').getBoundingClientRect();
    return {
        title: title.textContent,
        status: height > 0 && top >= 0 && bottom <= 800 ? status.textContent : '',
        fits: page.documentElement.scrollWidth <= job.width && button.height >= 32,
    };
});
document.body.textContent = JSON.stringify(seen);

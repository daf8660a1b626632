// Lets a reader pick results of the next matches. The page holds a sample of runs, as one column of
// bits for each result and for each entrant's outcomes. The odds after some picks are the shares
// among the runs that had all those results.
(() => {
    'use strict';
    const fewestRuns = 100;
    const holder = document.getElementById('sample');
    const {runs, results, reached, names, targets} = JSON.parse(holder.dataset.facts);
    const bytes = Uint8Array.from(atob(holder.dataset.bits), letter => letter.charCodeAt(0));
    const words = Math.ceil(runs / 32);
    const all = new Uint32Array(words).fill(~0);
    all[words - 1] >>>= 32 * words - runs;
    const none = new Uint32Array(words);

    // The page leaves out a column that has no bit set (-1), or every bit (-2).
    function column(number) {
        if (number < 0) {
            return number === -1 ? none : all;
        }
        return new Uint32Array(bytes.buffer, 4 * words * number, words);
    }

    function countBoth(one, other) {
        let count = 0;
        for (let word = 0; word < words; ++word) {
            let bits = one[word] & other[word];
            bits -= (bits >>> 1) & 0x55555555;
            bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
            count += Math.imul((bits + (bits >>> 4)) & 0x0F0F0F0F, 0x01010101) >>> 24;
        }
        return count;
    }

    function add(parent, tag, text = '') {
        const child = parent.appendChild(document.createElement(tag));
        child.textContent = text;
        return child;
    }

    // A sample proves nothing, so a share near 0 or 1 is shown as the end of its 95% interval.
    function percent(hits, left) {
        const rare = Math.min(hits, left - hits);
        if (200 * rare >= left) {
            return `${Math.min(Math.round(100 * hits / left), 99)}%`;
        }
        const bound = Math.ceil(100 * (rare + 2 * Math.sqrt(rare) + 3.7) / left);
        return rare === hits ? `<${bound}%` : `>${100 - bound}%`;
    }

    const cells = [...document.querySelectorAll('[data-odds]')].map(cell => {
        const [target, entrant] = cell.dataset.odds.split(' ').map(Number);
        const bits = column(reached[target][entrant]);
        return {cell, target, entrant, bits, before: countBoth(bits, all),
                published: [...cell.childNodes], shade: cell.className};
    });
    const picks = new Map();  // from a match to its result
    const buttons = [];

    // Shows one chance, and returns how far the picks move it, unless luck could account for that.
    function showOdds({cell, bits, before, published, shade}, kept, left) {
        if (picks.size === 0 || left < fewestRuns) {
            cell.className = picks.size === 0 ? shade : 'h0';
            cell.replaceChildren(...(picks.size === 0 ? published : ['?']));
            return 0;
        }
        const hits = countBoth(bits, kept);
        const usual = before / runs;
        const change = hits / left - usual;
        cell.className = `h${Math.round(9 * Math.sqrt(hits / left))}`;
        cell.textContent = percent(hits, left);
        const luck = 2 * Math.sqrt(usual * (1 - usual) / left) + 1 / left;
        if (Math.abs(change) < Math.max(luck, 0.005)) {
            return 0;
        }
        add(cell, 'small', `${change > 0 ? '▲' : '▼'}${Math.round(100 * Math.abs(change))}`);
        return Math.abs(change);
    }

    const bar = add(document.body, 'aside');
    const status = add(bar, 'div');
    status.setAttribute('role', 'status');
    const clear = add(bar, 'button', 'Clear picks');

    function describe(kept, left, moves) {
        status.replaceChildren();
        const share = `${left.toLocaleString('en')} of ${runs.toLocaleString('en')} simulations`;
        const chosen = picks.size === 1 ? 'your pick' : `your ${picks.size} picks`;
        if (left < fewestRuns) {
            add(status, 'p', `${left > 0 ? 'Only ' : ''}${share} had ${chosen}. ` +
                'That is too few to give odds, so take a pick back.');
            return;
        }
        const seen = new Set();
        for (const {target, entrant, bits, before} of moves) {
            if (seen.size < 3 && !seen.has(entrant)) {
                seen.add(entrant);
                const line = add(status, 'p');
                add(line, 'bdi', names[entrant]);
                line.append(`, ${targets[target]}: ${percent(before, runs)} → `);
                add(line, 'strong', percent(countBoth(bits, kept), left));
            }
        }
        const margin = Math.ceil(98 / Math.sqrt(left));
        add(status, 'p', `${share} had ${chosen}, so a chance may be off by ${margin} ` +
            `point${margin > 1 ? 's' : ''}. Arrows now show what the picks change.`)
            .className = 'note';
    }

    function update() {
        const kept = all.slice();
        for (const [match, result] of picks) {
            column(results[match][result]).forEach((bits, word) => { kept[word] &= bits; });
        }
        const left = countBoth(kept, all);
        const moves = cells.map(one => ({...one, move: showOdds(one, kept, left)}));
        describe(kept, left, moves.filter(one => one.move > 0).sort((a, b) => b.move - a.move));
        for (const {button, match, result} of buttons) {
            button.setAttribute('aria-pressed', picks.get(match) === result);
        }
        document.body.classList.toggle('picked', picks.size > 0);
    }

    for (const cell of document.querySelectorAll('[data-pick]')) {
        const [match, result] = cell.dataset.pick.split(' ').map(Number);
        if (results[match][result] === -1) {
            continue;
        }
        const sides = cell.parentNode.querySelectorAll('th');
        const [first, second] = [...sides].map(side => side.textContent);
        const chance = cell.textContent;
        cell.replaceChildren();
        const button = add(cell, 'button', chance);
        const said = [`${first} to beat ${second}`, `${first} and ${second} to end level`,
                      `${second} to beat ${first}`];
        button.setAttribute('aria-label', `${said[result]}: ${chance}`);
        button.setAttribute('aria-pressed', false);
        button.addEventListener('click', () => {
            if (picks.get(match) === result) {
                picks.delete(match);
            } else {
                picks.set(match, result);
            }
            update();
        });
        buttons.push({button, match, result});
    }
    clear.addEventListener('click', () => {
        picks.clear();
        update();
    });
    holder.parentNode.querySelector('.lead').append(' Pick results to see how the odds change.');
    for (const section of document.querySelectorAll('section')) {
        section.classList.toggle('unpicked', !section.querySelector('[data-odds], [data-pick]'));
    }
})();

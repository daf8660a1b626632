#include "reports/pictures/style.hpp"

namespace tourney::pictures {

// Nothing is told by colour alone, so that a page survives a grey printer.
std::string_view drawing_style() {
    return R"(
svg{font-family:"Noto Sans","Segoe UI",Roboto,Helvetica,Arial,"Liberation Sans",sans-serif}
text{font-size:12px;fill:#1b2430;unicode-bidi:plaintext}
path{fill:none}
.paper{fill:#fff}
.title{font-size:20px;font-weight:600}
.part{font-size:14px;font-weight:600}
.small{font-size:10px}
.tiny{font-size:9px}
.strong{font-weight:600}
.end{text-anchor:end}
.middle{text-anchor:middle}
text.faint{fill:#5a6675}
text.alert{fill:#9a3412;font-weight:600}
text.guess{font-style:italic;fill:#44505f}
.code{font-family:ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace;font-size:10px}
.frame{fill:none;stroke:#9aa5b3}
.frame.open{stroke:#1d5fa8;stroke-width:1.5}
.frame.unsure{stroke-dasharray:4 3}
.wire{stroke:#9aa5b3}
.rule{stroke:#dde2e9}
.stripe{fill:#f1f4f8}
.share{fill:#d3e5f8}
.won{fill:#e6eaf0}
.champion{fill:#fbe7a1}
.bar{fill:#7fb0e3}
.whisker{stroke:#1b2430}
.frontier{stroke:#9aa5b3;stroke-dasharray:4 3}
.trace{stroke:#c3cad4;stroke-linejoin:round}
.line0,.line1,.line2,.line3,.line4,.line5{stroke-width:2}
.line0{stroke:#0072b2}.line1{stroke:#d55e00}.line2{stroke:#009e73}.line3{stroke:#cc79a7}
.line4{stroke:#e69f00}.line5{stroke:#6b4c9a}
.leader{stroke-width:1}
.band{fill-opacity:.2}
.band0{fill:#0072b2}.band1{fill:#d55e00}.band2{fill:#009e73}.band3{fill:#cc79a7}
.band4{fill:#e69f00}.band5{fill:#6b4c9a}
circle{stroke:#fff}
.unbeaten{fill:none;stroke:#1b2430}
.hue0{fill:#0072b2}.hue1{fill:#d55e00}.hue2{fill:#009e73}.hue3{fill:#cc79a7}
.hue4{fill:#e69f00}.hue5{fill:#56b4e9}.hue6{fill:#6b4c9a}.hue7{fill:#555}
)";
}

std::string_view page_style() {
    return R"(
html{color-scheme:light;-webkit-text-size-adjust:100%;
 print-color-adjust:exact;-webkit-print-color-adjust:exact}
body{max-width:960px;margin:0 auto;padding:24px 16px;color:#1b2430;background:#fff;
 font:15px/1.45 "Noto Sans","Segoe UI",Roboto,Helvetica,Arial,"Liberation Sans",sans-serif}
h1{font-size:26px;line-height:1.2;margin:0 0 6px}
h2{font-size:19px;margin:32px 0 4px}
h3{font-size:14px;margin:18px 0 4px}
h1,h2,h3,p,code{overflow-wrap:anywhere}
h2,h3,.lead{break-after:avoid;break-inside:avoid}
p{margin:2px 0}
a{color:#1d5fa8}
nav{display:flex;flex-wrap:wrap;gap:2px 16px;margin-top:10px;font-size:14px}
.lead,.note,summary,footer{color:#5a6675;font-size:13px}
.lead,.note,summary{margin:4px 0 8px}
summary{cursor:pointer}
.partial{margin:10px 0;padding:6px 10px;border:2px solid #9a3412;color:#9a3412;font-weight:600}
footer{margin-top:32px;padding-top:8px;border-top:1px solid #dde2e9;break-inside:avoid}
code{font-size:12px;color:#1b2430;white-space:pre-wrap}
figure{margin:0;break-inside:avoid}
.pair{display:flex;flex-wrap:wrap;gap:0 40px}
.pair figure{flex:0 1 400px;min-width:0}
.legend{margin:0;padding-left:2.2em;font-size:13px;overflow-wrap:anywhere}
.wide{overflow-x:auto;margin-bottom:10px;
 background:linear-gradient(to left,#fff 40%,#fff0) right/48px 100% no-repeat local,
 linear-gradient(to left,#1b243044,#fff0) right/14px 100% no-repeat}
.wide>svg{display:block;width:100%;height:auto}
table{border-collapse:separate;border-spacing:0;font-size:13px;font-variant-numeric:tabular-nums}
th,td{padding:3px 6px;text-align:left;border-bottom:1px solid #dde2e9}
thead th{font-size:12px;vertical-align:bottom;border-bottom-color:#5a6675}
tbody th{font-weight:400}
tr{break-inside:avoid}
.n{text-align:right;white-space:nowrap}
thead .n,thead .brief{white-space:normal}
.name{min-width:7em;max-width:22em;overflow-wrap:anywhere}
.brief{white-space:nowrap}
.key{position:sticky;left:0;background:#fff}
.grid td:empty::after{content:"";display:inline-block;width:1em}
.dense{font-size:11px}
.dense th,.dense td{padding:2px 4px}
.dense thead th{font-size:11px}
.dense td{border-left:1px solid #dde2e9}
.odds{width:100%;max-width:760px;table-layout:fixed}
.odds .rank{width:2.2em}.odds .who{width:32%}.odds .chance{width:4.2em}.odds .range{width:7.6em}
.odds svg{display:block;width:100%;height:14px;overflow:visible}
.heat td,.heat thead .n{text-align:center;padding:3px 2px;min-width:4.6em}
.heat thead .n{padding:3px 5px}
.heat td{font-size:12px;border-bottom-color:#fff;border-left:1px solid #fff}
.heat.many td,.heat.many thead .n{width:3.2em;min-width:2.2em;font-size:10px;padding:3px 0}
.heat td.plain,.heat thead .plain{min-width:1.8em;padding:3px 6px;text-align:right;white-space:nowrap}
.heat td.plain{border-bottom-color:#dde2e9}
.heat td{white-space:nowrap}
.heat small{font-size:10px;margin-left:4px}
.heat td:has(small){padding:3px 6px}
.charts{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,420px),1fr));gap:0 32px}
.next{width:100%;max-width:640px}
.next td,.next thead th{text-align:center}
.next .name{width:36%;min-width:0}
.next .home{text-align:right}
.next .day{padding-top:10px;color:#5a6675;font-size:12px}
.next [data-pick]{min-width:3.4em;border:solid #fff;border-width:2px 1px}
.next td:has(button){padding:0}
button{font:inherit;cursor:pointer}
.next button{width:100%;min-height:36px;padding:0;border:1px solid #1b243055;border-radius:3px;
 background:none;color:inherit}
.next button:hover{border-color:#1b2430}
.next [aria-pressed=true]{background:#fbe7a1;color:#1b2430;border:2px solid #1b2430;font-weight:600}
aside{display:none}
.picked{padding-bottom:150px}
.picked aside{display:flex;position:fixed;z-index:1;inset:auto 0 0;gap:16px;align-items:center;
 justify-content:center;padding:8px 12px 2px;font-size:13px;background:#fffbea;
 border-top:2px solid #1b2430}
aside button{flex:none;padding:8px 10px}
.picked td.stale{color:#aab2bd}
.picked td:not([data-odds]) small{display:none}
.picked .unpicked h2::after{content:' (without your picks)';font-size:13px;font-weight:400;
 color:#9a3412}
.groups{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,420px),1fr));gap:0 32px}
.groups table{width:100%}
.h1{background:#f3f8fd}.h2{background:#e3eefa}.h3{background:#cfe2f6}.h4{background:#b6d3f0}
.h5{background:#98c0e9}.h6{background:#78abe0}.h7{background:#3572b8;color:#fff}
.h8{background:#235a9b;color:#fff}.h9{background:#15427a;color:#fff}
td.points{font-weight:600}
.wall .groups{grid-template-columns:repeat(auto-fill,minmax(min(100%,400px),1fr))}
@media screen and (min-width:1100px){
 .wall{max-width:none;padding:24px 32px}
 .wall h1{font-size:34px}
 .wall h2{margin-top:20px}
 .wall table{font-size:16px}
 .wall .groups table{font-size:13px}
 .wall main{display:flex;flex-wrap:wrap;gap:0 40px;align-items:flex-start}
 .wall section{max-width:100%}
 .wall section:has(.groups){flex:1 1 840px;min-width:0}
 .wall figure{zoom:1.25}
}
@media screen and (max-width:600px){
 .wall .name{min-width:5em;overflow-wrap:break-word}
 body{padding:16px 10px}
 th,td{padding:3px 4px}
 .name{min-width:9em}
 .odds{font-size:12px}
 .odds .rank{width:1.8em}.odds .range{width:6.6em}
 .odds .name{min-width:0}
 .heat td,.heat thead .n{min-width:3.4em}
 .heat td.plain,.heat thead .plain{min-width:0;padding:3px}
 .heat:has(.plain),.heat:has(.plain) td,.heat:has(.plain) thead th,.tight table{font-size:11px}
 .heat:has(.plain) .name,.tight .name{min-width:5.5em;overflow-wrap:break-word}
 .tight .brief{white-space:normal}
 .minor{display:none}
 .heat td:has(small),.heat:has(.plain) thead .n{padding:3px 1px}
 .heat:has(.plain) thead .n{font-size:10px}
 .heat td.plain{padding:3px 2px}
 .heat small{display:block;margin:0;font-size:9px;line-height:1}
 aside{font-size:12px}
 aside button{width:5em}
}
@page{margin:12mm}
@media print{
 body{max-width:none;padding:0;font-size:13px}
 nav,details:not([open]),aside button{display:none}
 .picked aside{position:static}
 .next button{min-height:0;border-color:#fff0}
 h2{margin-top:20px}
 table{font-size:11px}
 th,td{padding:2px 5px}
 .pair{flex-wrap:nowrap;gap:20px}
 .wide{overflow:visible;background:none}
 .wide>svg{min-width:0!important;max-height:235mm}
 .key{position:static}
 .whole{break-inside:avoid}
 section+section:has(.long),.long+.long{break-before:page}
 .heat td,.heat thead .n{min-width:3.6em;padding:2px;font-size:10px}
 .heat.many td,.heat.many thead .n{font-size:9px;padding:2px 0}
}
)";
}

}  // namespace tourney::pictures

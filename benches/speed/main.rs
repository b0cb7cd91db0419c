//! The figures of docs/performance.md, on puzzles that Ninefold generates: `cargo bench`.

#[path = "../../tests/common/mod.rs"]
mod common;
mod pictures;

use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

use common::graphics::{Graphics, Protocol};
use common::{DOWN, PATIENCE, PROGRAM, Terminal, UP};
use ninefold::Puzzle;
use serde::Deserialize;
use serde_json::{Value, json};

const LEVELS: [&str; 5] = ["easy", "medium", "hard", "expert", "extreme"];

const VARIANTS: [&str; 7] = [
    "diagonal",
    "jigsaw",
    "windoku",
    "anti-knight",
    "thermo",
    "arrow",
    "kropki",
];

fn file(kind: &str, level: &str) -> String {
    format!("{}/puzzles/{kind}/{level}.ron", env!("CARGO_MANIFEST_DIR"))
}

/// What the program prints, a JSON object a line.
fn objects(arguments: &[&str]) -> Vec<Value> {
    let output = Command::new(PROGRAM).args(arguments).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn puzzles(kind: &str, level: &str) -> Vec<Puzzle> {
    let objects = objects(&["convert", &file(kind, level), "--to", "json"]);
    objects
        .iter()
        .map(|object| object.to_string().parse().unwrap())
        .collect()
}

fn per_second<T>(puzzles: &[Puzzle], work: impl Fn(&Puzzle) -> T) -> f64 {
    let start = Instant::now();
    let mut done = 0;
    while start.elapsed() < Duration::from_millis(500) {
        for puzzle in puzzles {
            black_box(work(puzzle));
        }
        done += puzzles.len();
    }
    done as f64 / start.elapsed().as_secs_f64()
}

/// The given percentiles, in milliseconds.
fn spread(mut times: Vec<Duration>, percentiles: [usize; 2]) -> [f64; 2] {
    times.sort();
    percentiles.map(|percentile| times[(times.len() - 1) * percentile / 100].as_secs_f64() * 1000.0)
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn hint_times(puzzle: &Puzzle) -> Vec<Duration> {
    let mut steps = puzzle.steps().unwrap();
    std::iter::from_fn(|| {
        Some(Instant::now()).and_then(|start| {
            steps
                .next()
                .map(|step| black_box(step.text()))
                .map(|_| start.elapsed())
        })
    })
    .collect()
}

/// The times of `hint --plan`, as a program of its own, wherever singles run out on the way through a puzzle.
fn plan_times(puzzle: Value) -> Vec<Duration> {
    let solution = &objects(&["explain", "--plan", "--json", &puzzle.to_string()])[0];
    let mut times = Vec::new();
    let mut progress = Progress::of(puzzle);
    let steps = solution["steps"].as_array().unwrap();
    for plan in steps.split_inclusive(|step| step["place"] != json!([])) {
        if plan.len() > 1 {
            let position = progress.0.to_string();
            times.push(timed(|| {
                drop(objects(&["hint", "--plan", "--json", &position]))
            }));
        }
        plan.iter().for_each(|step| progress.apply(step));
    }
    times
}

/// A puzzle in JSON, with steps applied to it.
struct Progress(Value);

impl Progress {
    fn of(mut puzzle: Value) -> Self {
        puzzle["values"] = puzzle["givens"].clone();
        puzzle["candidates"] = json!(vec!["123456789"; 81]);
        puzzle["sums"] = json!([]);
        puzzle["combinations"] = json!([]);
        Self(puzzle)
    }

    fn apply(&mut self, step: &Value) {
        let pairs = |key: &str| Vec::<(usize, u8)>::deserialize(&step[key]).unwrap();
        for (cell, digit) in pairs("remove") {
            let marks = &mut self.0["candidates"][cell];
            *marks = marks
                .as_str()
                .unwrap()
                .replace(&digit.to_string(), "")
                .into();
        }
        for (cell, digit) in pairs("place") {
            let mut values = self.0["values"].as_str().unwrap().to_owned();
            values.replace_range(cell..=cell, &digit.to_string());
            self.0["values"] = values.into();
        }
        for key in ["sums", "combinations"] {
            let found = step[key].as_array().into_iter().flatten().cloned();
            self.0[key].as_array_mut().unwrap().extend(found);
        }
    }
}

/// From Enter on a level to the new game's first frame.
fn new_game(kind: &str, entry: usize) -> Duration {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::ninefold(home.path(), &[]);
    terminal
        .sees("Welcome")
        .send("\x1b")
        .sees("Play")
        .send("\r")
        .sees("Other rules");
    if kind == "killer" {
        terminal.send(&UP.repeat(2)).send("\r").sees("rule of 45");
    }
    terminal.send(&DOWN.repeat(entry));
    timed(|| _ = terminal.send("\r").sees("? hint"))
}

/// A saved killer with this many moves behind it. `pair` gives the `n`th move that is made and then the one that undoes it.
fn long_game(moves: usize, pair: impl Fn(usize) -> [(&'static str, String); 2]) -> String {
    let puzzle = common::run(
        &["convert", &common::puzzle("killer.txt"), "--to", "ron"],
        "",
    )
    .out;
    let written = |(kind, change)| format!(r#"(at: 1, kind: {kind}, changes: ["{change}"]),"#);
    let moves = String::from_iter((0..moves / 2).flat_map(pair).map(written));
    let fields = puzzle.trim_end().strip_suffix(')').unwrap();
    format!("{fields} game: (moves: [{moves}]))")
}

fn coloring(_: usize) -> [(&'static str, String); 2] {
    [". > 1", "1 > ."].map(|change| ("Paint", format!("r9c9 color {change}")))
}

/// Each digit in each cell, so that most are mistakes.
fn guessing(n: usize) -> [(&'static str, String); 2] {
    let (cell, digit) = (format!("r{}c{}", n % 9 + 1, n / 9 % 9 + 1), n / 81 % 9 + 1);
    [
        ("Place", format!("{cell} digit . > {digit}")),
        ("Erase", format!("{cell} digit {digit} > .")),
    ]
}

fn print_review() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("game.ron"), long_game(5000, guessing)).unwrap();
    let mut terminal = Terminal::ninefold(home.path(), &["game.ron"]);
    terminal.sees("Medium");
    let summary = timed(|| _ = terminal.send("r").sees("Mistakes"));
    let rest = timed(|| _ = terminal.sees("later moves").loses("later moves"));
    println!(
        "\nReview of 5,000 moves: summary {summary:.2?}, all {:.1?}",
        summary + rest
    );
}

/// From a key to the frame that answers it: the median and the 99th percentile.
fn key_times(terminal: &mut Terminal, keys: &[&str]) -> [f64; 2] {
    let press = |key: &&str| {
        while terminal.read(Duration::from_millis(5)) {}
        timed(|| _ = terminal.send(key).read(PATIENCE))
    };
    spread(
        keys.iter().cycle().take(1000).map(press).collect(),
        [50, 99],
    )
}

fn print_keys() {
    println!("\n| Key to frame | Median (ms) | 99% (ms) |\n|---|--:|--:|");
    let chain = objects(&["convert", "--to", "json", &file("examples", "xy-chain")]);
    for (columns, rows) in [(80, 24), (120, 40)] {
        let home = tempfile::tempdir().unwrap();
        let open = |text: &str| {
            let path = home.path().join("opened");
            std::fs::write(&path, text).unwrap();
            let command = common::command(home.path(), &[PROGRAM, path.to_str().unwrap()]);
            Terminal::start(command, common::size(columns, rows))
        };
        let [median, usual] = key_times(
            open(&long_game(10_000, coloring)).sees("Medium"),
            &[DOWN, "5", "u", UP],
        );
        println!("| A killer after 10,000 moves, {columns}×{rows} | {median:.2} | {usual:.2} |");

        let mut terminal = open(&chain[0].to_string());
        terminal
            .sees("Expert")
            .send("s/xy-chain\r")
            .sees("XY-Chain")
            .send("\r")
            .sees("apply");
        let [median, usual] = key_times(terminal.send("]").sees("Remove"), &["h", "l"]);
        println!("| The last frames of a chain, {columns}×{rows} | {median:.2} | {usual:.2} |");
    }
}

/// A board of 900 pixels and more, in a terminal that answers at once.
fn print_pixels() {
    const RIGHT: &str = "\x1b[C";

    println!(
        "\n| Board of pixels | Protocol | Median (ms) | 99% (ms) | Most sent (KB) | Peak memory |\n|---|---|--:|--:|--:|--:|"
    );
    let killer = common::puzzle("killer.txt");
    let solution = common::run(&["solve", &killer], "").out;
    let mut nearly_solved = objects(&["convert", &killer, "--to", "json"]).remove(0);
    nearly_solved["values"] = format!(".{}", &solution[1..81]).into();
    let chain = objects(&["convert", "--to", "json", &file("examples", "xy-chain")]).remove(0);
    let moves = [[RIGHT; 8].as_slice(), &[DOWN]].concat();
    let steps = [("?", "? next"), ("?", "1/")];
    let cases: [(_, _, &[_], &[_]); 5] = [
        (
            "Moving in a killer with all its marks",
            killer.clone(),
            &[("a", "hide")],
            &moves,
        ),
        (
            "Moving among twins in a full killer",
            nearly_solved.to_string(),
            &[],
            &moves,
        ),
        (
            "Entering a digit, and undoing it",
            killer.clone(),
            &[("a", "hide")],
            &["5", "u"],
        ),
        (
            "A hint that changes every cell of a killer",
            killer,
            &[("a", "hide"), steps[0], steps[1]],
            &["h", "l"],
        ),
        (
            "The last frames of a chain",
            chain.to_string(),
            &[
                ("s/xy-chain\r", "XY-Chain"),
                ("\r", "apply"),
                ("]", "Remove"),
            ],
            &["h", "l"],
        ),
    ];
    for (name, puzzle, preparation, keys) in cases {
        for protocol in [Protocol::Kitty, Protocol::Sixel] {
            let home = tempfile::tempdir().unwrap();
            let mut graphics = Graphics::new(protocol, (10, 20));
            graphics.decodes = false;
            let command = common::command(home.path(), &[PROGRAM, &puzzle]);
            let mut terminal =
                Terminal::start(command, common::size(150, 49)).with_graphics(graphics);
            terminal.sees("F1 help");
            for (keys, text) in preparation {
                while terminal.read(Duration::from_millis(200)) {}
                terminal.send(keys).sees(text);
            }
            while terminal.read(Duration::from_millis(200)) {}

            let mut most = 0;
            let press = |key: &&str| {
                while terminal.read(Duration::from_millis(5)) {}
                let before = terminal.graphics().bytes;
                let time = timed(|| _ = terminal.frame_after(key));
                most = most.max(terminal.graphics().bytes - before);
                time
            };
            let [median, usual] =
                spread(keys.iter().cycle().take(300).map(press).collect(), [50, 99]);
            let (most, memory) = (most as f64 / 1000.0, peak_memory(&terminal));
            println!("| {name} | {protocol:?} | {median:.1} | {usual:.1} | {most:.1} | {memory} |");
        }
    }
}

fn peak_memory(terminal: &Terminal) -> String {
    let id = terminal.child.process_id().unwrap();
    let status = std::fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    peak.unwrap_or("unknown").trim().to_owned()
}

fn print_logic() {
    println!(
        "| Puzzles | Solved a second | Rated a second | Hint, 99% (ms) | Hint, worst (ms) | New game, worst of 10 (ms) |\n|---|--:|--:|--:|--:|--:|"
    );
    for kind in ["classic", "killer"] {
        for (entry, level) in LEVELS.into_iter().enumerate() {
            let puzzles = puzzles(kind, level);
            let solved = per_second(&puzzles, Puzzle::solve);
            let rated = per_second(&puzzles, Puzzle::rate);
            let [usual, worst] = spread(puzzles.iter().flat_map(hint_times).collect(), [99, 100]);
            let [_, slowest] = spread((0..10).map(|_| new_game(kind, entry)).collect(), [50, 100]);
            println!(
                "| {kind}, {level} | {solved:.0} | {rated:.0} | {usual:.2} | {worst:.1} | {slowest:.0} |"
            );
        }
    }
}

fn print_plans() {
    println!("\n| Puzzles | Plans | Median (ms) | 99% (ms) |\n|---|--:|--:|--:|");
    for (kind, level, count) in [
        ("classic", "expert", 150),
        ("classic", "extreme", 40),
        ("killer", "hard", 150),
        ("killer", "expert", 40),
        ("killer", "extreme", 30),
    ] {
        let flag = if kind == "killer" { "--killer" } else { "" };
        let order = format!("generate {flag} --level {level} --count {count} --seed 99 --to json");
        let puzzles = objects(&Vec::from_iter(order.split_whitespace()));
        let times = Vec::from_iter(puzzles.into_iter().flat_map(plan_times));
        let plans = times.len();
        let [median, usual] = spread(times, [50, 99]);
        println!("| {count} {kind}, {level} | {plans} | {median:.1} | {usual:.0} |");
    }
}

fn print_variants() {
    println!(
        "\n| Variant | Hints | Hint, 99% (ms) | Hint, worst (ms) | Making one, worst of 20 (ms) |\n|---|--:|--:|--:|--:|"
    );
    for variant in VARIANTS {
        let mut puzzles: Vec<Puzzle> = Vec::new();
        let mut making = Vec::new();
        for level in LEVELS {
            for seed in ["1", "2", "3", "4"] {
                let order = [
                    "generate",
                    "--variant",
                    variant,
                    "--level",
                    level,
                    "--seed",
                    seed,
                    "--jobs",
                    "1",
                ];
                making.push(timed(|| {
                    puzzles.push(objects(&order)[0].to_string().parse().unwrap())
                }));
            }
        }
        let times: Vec<_> = puzzles.iter().flat_map(hint_times).collect();
        let count = times.len();
        let [usual, worst] = spread(times, [99, 100]);
        let [_, slowest] = spread(making, [50, 100]);
        println!("| {variant} | {count} | {usual:.1} | {worst:.0} | {slowest:.0} |");
    }
}

fn print_start() {
    let home = tempfile::tempdir().unwrap();
    let killer = common::puzzle("killer.txt");
    let start = || {
        let began = Instant::now();
        let mut terminal = Terminal::ninefold(home.path(), &[&killer]);
        terminal.sees("F1 help");
        (began.elapsed(), terminal)
    };
    let [median, worst] = spread((0..20).map(|_| start().0).collect(), [50, 100]);
    println!("\nStart to first frame: median {median:.1} ms, worst {worst:.1} ms");

    let (_, mut terminal) = start();
    terminal.sees("Medium").send("S").sees("besides singles");
    println!(
        "Peak memory, with the solution path open: {}",
        peak_memory(&terminal)
    );
}

/// How well `src/solve/cost.rs` matches this machine. A true cost gives about one nanosecond for each unit.
fn print_costs() {
    const OF_EACH_KIND: usize = 3;

    let mut samples = Vec::new();
    for (kind, level) in [
        ("classic", "expert"),
        ("classic", "extreme"),
        ("killer", "expert"),
    ] {
        samples.extend(puzzles(kind, level).into_iter().take(OF_EACH_KIND));
    }
    for variant in VARIANTS {
        let made = objects(&[
            "generate",
            "--variant",
            variant,
            "--level",
            "hard",
            "--seed",
            "1",
            "--to",
            "json",
        ]);
        samples.extend(
            made.iter()
                .map(|object| object.to_string().parse::<Puzzle>().unwrap()),
        );
    }

    println!(
        "| Technique | Milliseconds in all | Nanoseconds for each unit of effort |\n|---|---|---|"
    );
    for (id, (time, effort)) in ninefold::time_and_effort(&samples) {
        if effort > 0 {
            let ratio = time.as_nanos() as f64 / effort as f64;
            println!("| {id} | {} | {ratio:.2} |", time.as_millis());
        }
    }
}

/// `cargo bench -- keys` runs that part alone.
fn main() {
    let parts: [(&str, fn()); 9] = [
        ("logic", print_logic),
        ("plans", print_plans),
        ("variants", print_variants),
        ("start", print_start),
        ("keys", print_keys),
        ("review", print_review),
        ("pixels", print_pixels),
        ("pictures", pictures::print),
        ("costs", print_costs),
    ];
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    for (name, print) in parts {
        if wanted.as_ref().is_none_or(|wanted| wanted == name) {
            print();
        }
    }
}

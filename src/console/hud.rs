//! The top row of a game, and the list of leaders in one that anybody can drop into. They are
//! written straight into cells, without allocating, because they are drawn in every frame.

use super::context::Context;
use super::link::Slowdown;
use super::paint::Canvas;
use super::paint::theme::{ALARM, DIM, GOOD, KEY, PANEL, TEXT, medal_color};
use super::scene::{Scene, Viewer};
use crate::machine::{Color, Meter, ModeKind, Point, Reading, Seat, TICKS_PER_SECOND, Ticks};
use crate::records::BOT_PREFIX;
use crate::run::{Medal, Run};
use crate::text;
use crate::time::ClockTime;
use crate::time::{Cap, Time};
use arrayvec::{ArrayString, ArrayVec};
use std::cmp::Reverse;
use std::fmt::{Display, Write};

const BAR_CELLS: u32 = 6;
const MOST_HEARTS: u8 = 5;
/// Room for this many hearts is kept, so that what follows them holds still.
const USUAL_HEARTS: usize = 3;
/// Seats that stand side by side are shortened until each shows this many meters.
const METERS_THAT_MUST_FIT: usize = 2;
const ALL_METERS: usize = usize::MAX;
/// With fewer columns, a duel shows meters in place of scores.
const LEAST_COLUMNS_FOR_TWO_SCORES: usize = 50;
/// A narrower split screen needs the room for its players' meters.
const LEAST_COLUMNS_FOR_CAP_IN_SPLIT: usize = 60;
/// A shorter round trip is hardly felt.
const LEAST_ROUND_TRIP_SHOWN: Time = Time::from_millis(60);
/// A match's clock turns red with this much left.
const LAST_SECONDS: Ticks = 10 * TICKS_PER_SECOND;
const RANKING_COLUMNS: i32 = 18;
const RANKING_ROWS: usize = 6;

/// How a seat is shortened, where several stand side by side.
#[derive(Clone, Copy)]
struct Brevity {
    name_columns: usize,
    /// How many of its meters keep their labels, counted from the first.
    labels: usize,
}

/// Longest first.
const BREVITIES: [Brevity; 4] = [
    Brevity { name_columns: 7, labels: ALL_METERS },
    Brevity { name_columns: 7, labels: 1 },
    Brevity { name_columns: 3, labels: 1 },
    Brevity { name_columns: 3, labels: 0 },
];

/// A stretch of a strip's text in one colour.
#[derive(Clone, Copy)]
struct Part {
    /// In bytes.
    end: usize,
    ink: Color,
}

/// Collects items from the left. One that does not fit whole is left out.
struct Strip {
    text: ArrayString<1024>,
    parts: ArrayVec<Part, 64>,
    columns: usize,
    most_columns: usize,
    has_left_out: bool,
}

impl Strip {
    fn new(most_columns: usize) -> Self {
        Self {
            text: ArrayString::new(),
            parts: ArrayVec::new(),
            columns: 0,
            most_columns,
            has_left_out: false,
        }
    }

    fn item(&mut self, label: &str, ink: Color, value: impl Display) {
        let gap = if self.columns == 0 { " " } else { "  " };
        self.add(gap, label, ink, value);
    }

    fn add(&mut self, gap: &str, label: &str, ink: Color, value: impl Display) {
        let start = self.text.len();
        let after_label = if label.is_empty() { "" } else { " " };
        let label_end = start + gap.len() + label.len() + after_label.len();
        let is_written = write!(self.text, "{gap}{label}{after_label}{value}").is_ok();
        let columns = self.columns + text::width(&self.text[start..]);
        if is_written && columns <= self.most_columns && self.parts.remaining_capacity() >= 2 {
            self.columns = columns;
            self.parts
                .extend([Part { end: label_end, ink: DIM }, Part { end: self.text.len(), ink }]);
        } else {
            self.text.truncate(start);
            self.has_left_out = true;
        }
    }

    fn lives(&mut self, lives: u8) {
        if lives > MOST_HEARTS {
            return self.item("", ALARM, format_args!("♥{lives}"));
        }
        let hearts = usize::from(lives);
        let blanks = USUAL_HEARTS.saturating_sub(hearts);
        self.item("", ALARM, format_args!("{:♥<hearts$}{:blanks$}", "", ""));
    }

    fn meter(&mut self, gap: &str, Meter { label, reading, color }: Meter) {
        match reading {
            Reading::None => self.add(gap, "", color, label),
            Reading::Count(count) => self.add(gap, label, color, count),
            Reading::OutOf(part, whole) => {
                self.add(gap, label, color, format_args!("{part}/{whole}"))
            }
            Reading::Seconds(time) => {
                self.add(gap, label, color, format_args!("{}:{:02}", time / 60, time % 60))
            }
            Reading::Bar(part, whole) => {
                let full = (part.min(whole) * BAR_CELLS).div_ceil(whole.max(1)) as usize;
                let empty = BAR_CELLS as usize - full;
                self.add(gap, label, color, format_args!("{:█<full$}{:░<empty$}", "", ""));
            }
        }
    }

    fn meters(&mut self, scene: &Scene, seat: Seat, most: usize) {
        for meter in meters_of(scene, seat, most) {
            self.meter("  ", meter);
        }
    }

    /// The letters of the upgrades that are held, as one word.
    fn upgrades(&mut self, run: &Run) {
        for (index, upgrade) in run.held_upgrades().enumerate() {
            self.add(if index == 0 { "  " } else { "" }, "", upgrade.color, upgrade.letter);
        }
    }

    /// A time trial's clock, and the time of the best medal that can still be won.
    fn trial_clock(&mut self, run: &Run) {
        let ticks = run.level_time();
        self.item("", TEXT, ClockTime { ticks, tenths: true });
        let Some(times) = run.level_index().and_then(|level| run.spec().medal_times(level)) else {
            return;
        };
        let medal = times.medal(ticks);
        let limit = match medal {
            Medal::Gold => times.gold,
            Medal::Silver => times.silver,
            Medal::Bronze => return,
        };
        let limit = ClockTime { ticks: limit, tenths: false };
        self.item("", medal_color(medal), format_args!("{} {limit}", medal.name()));
    }

    fn name_and_score(&mut self, scene: &Scene, seat: Seat) {
        let name = name_of(scene, seat);
        if has_room_for_scores(scene) {
            self.item(
                "",
                seat.color(),
                format_args!("{name} {}", scene.run.confirmed_stats(seat).score),
            );
        } else {
            self.item("", seat.color(), name);
        }
    }

    /// One of several seats, with up to `most_meters` of its meters.
    fn seat(&mut self, scene: &Scene, seat: Seat, most_meters: usize) {
        self.name_and_score(scene, seat);
        if scene.run.spec().mode.counts_lives {
            self.lives(scene.run.confirmed_stats(seat).lives);
        }
        self.meters(scene, seat, most_meters);
        if most_meters == ALL_METERS {
            self.upgrades(scene.run);
        }
    }

    /// With no `brevity`, it is as [`Self::seat`]. With one, it leaves out the upgrades, and a score that
    /// decides nothing.
    fn shortened_seat(
        &mut self,
        brevity: Option<Brevity>,
        scene: &Scene,
        seat: Seat,
        most_meters: usize,
    ) {
        let Some(Brevity { name_columns, labels }) = brevity else {
            return self.seat(scene, seat, most_meters);
        };
        let stats = scene.run.confirmed_stats(seat);
        self.item("", seat.color(), short_name(scene, seat, name_columns));
        if scene.run.spec().mode.counts_lives {
            self.add(" ", "", ALARM, format_args!("♥{}", stats.lives));
        }
        if !is_won_by_meter(scene) {
            self.add(" ", "", seat.color(), stats.score);
        }
        for (index, meter) in meters_of(scene, seat, most_meters).enumerate() {
            self.meter(" ", if index < labels { meter } else { without_label(meter) });
        }
    }

    fn draw(&self, start: Point, canvas: &mut Canvas) {
        let end = start.x + self.columns as i32;
        let mut at = start;
        let mut done = 0;
        for &Part { end: part_end, ink } in &self.parts {
            at.x = canvas.write(at, end, &self.text[done..part_end], ink, Color::BLACK);
            done = part_end;
        }
    }

    /// Draws it at the right end of the first `most_columns` of row `y`, and gives the columns left of it.
    fn draw_at_right(&self, y: i32, canvas: &mut Canvas) -> usize {
        let free = self.most_columns.saturating_sub(self.columns + 1);
        self.draw(Point::new(free as i32, y), canvas);
        free
    }
}

/// Up to `most` of the meters of `seat`.
fn meters_of(scene: &Scene, seat: Seat, most: usize) -> impl Iterator<Item = Meter> + use<> {
    let time_left = scene.run.time_left();
    // A game's own clock would mislead, if the match's time limit comes first.
    let outlasts_match = move |meter: &Meter| match (meter.reading, time_left) {
        (Reading::Seconds(seconds), Some(left)) => seconds > left.div_ceil(TICKS_PER_SECOND),
        _ => false,
    };
    let meters = scene.run.meters(seat).into_iter().take(most).flatten();
    meters.filter(move |meter| !outlasts_match(meter))
}

/// A meter that has no reading keeps its label, which is all that it shows.
fn without_label(meter: Meter) -> Meter {
    if meter.reading == Reading::None { meter } else { Meter { label: "", ..meter } }
}

/// Whether scores are shown beside names. In a versus match of three or more, each rival's first
/// meter takes that room.
fn has_room_for_scores(scene: &Scene) -> bool {
    scene.run.spec().seats <= 2 || !is_won_by_meter(scene)
}

/// Whether each rival's first meter, and not their score, decides the match.
fn is_won_by_meter(scene: &Scene) -> bool {
    matches!(scene.run.spec().mode.kind, ModeKind::Versus { .. })
}

/// Clears the top row and writes what concerns the console at its right end. Gives the columns
/// left of that.
fn paint_status(scene: &Scene, cx: &Context, canvas: &mut Canvas) -> usize {
    let blank = canvas.style.blank();
    canvas.grid.row_mut(0).fill(blank);
    let width = canvas.grid.size().w as usize;
    let mut strip = Strip::new(width);
    if let Viewer::Queued(ahead) = scene.viewer {
        strip.item("queue", KEY, format_args!("#{}", ahead + 1));
    } else if scene.viewer == Viewer::InNextHeat {
        strip.item("", KEY, "you play next");
    } else if scene.watchers > 0 {
        strip.item("", KEY, format_args!("{} watching", scene.watchers));
    }
    let has_shorter_clock = |ticks: Ticks| {
        scene.run.meters(scene.followed[0]).into_iter().flatten().any(|meter| {
            matches!(meter.reading, Reading::Seconds(seconds) if seconds * TICKS_PER_SECOND < ticks)
        })
    };
    if let Some(ticks) = scene.run.time_left().filter(|&ticks| !has_shorter_clock(ticks)) {
        let ink = if ticks <= LAST_SECONDS { ALARM } else { TEXT };
        strip.item("", ink, ClockTime { ticks, tenths: false });
    }
    if scene.run.practice().is_some() && scene.run.spec().is_ranked() {
        strip.item("", KEY, "practice");
    }
    if cx.settings().mute && width >= 80 * scene.followed.len().min(2) {
        strip.item("", DIM, "mute");
    }
    let cap = cx.settings().cap.hertz();
    let round_trip = cx
        .abilities
        .round_trip
        .filter(|&round_trip| round_trip >= LEAST_ROUND_TRIP_SHOWN && cx.seats().next().is_some());
    if let Some(round_trip) = round_trip {
        strip.item("", DIM, format_args!("{} ms", (round_trip.as_millis() + 5) / 10 * 10));
    }
    match cx.slowdown {
        Some(Slowdown::Link(rate)) => strip.item("", ALARM, format_args!("link {rate}/{cap} Hz")),
        Some(Slowdown::BusyServer(rate)) => {
            strip.item("", ALARM, format_args!("server busy {rate}/{cap} Hz"))
        }
        None if scene.viewer == Viewer::OfReplay => strip.item("", KEY, "replay"),
        // The round trip takes the usual cap's place, so that it crowds out no meter.
        None if round_trip.is_some() && cx.settings().cap == Cap::default() => {}
        None if scene.followed.len() > 1 && width < LEAST_COLUMNS_FOR_CAP_IN_SPLIT => {}
        None => strip.item("", DIM, format_args!("{cap} Hz")),
    }
    strip.draw_at_right(0, canvas)
}

/// The HUD over one picture.
pub fn paint(scene: &Scene, cx: &Context, canvas: &mut Canvas) {
    let columns = paint_status(scene, cx, canvas);
    let spec = scene.run.spec();
    let &[own] = &scene.followed[..] else {
        let seats = ArrayVec::<_, { Seat::MOST }>::from_iter(scene.run.seats());
        return paint_side_by_side(scene, &seats, 0, columns, canvas);
    };
    let is_narrow = columns < LEAST_COLUMNS_FOR_TWO_SCORES;
    let mut strip = Strip::new(columns);
    if spec.rules_seats() == 1 {
        add_solo(&mut strip, scene, cx);
    } else if spec.mode.is_drop_in() {
        // The ranking has the others.
        strip.seat(scene, own, ALL_METERS);
    } else if spec.seats == 2 && !(is_narrow && is_won_by_meter(scene)) {
        strip = paint_other_of_two(scene, own, columns, canvas);
    } else if !is_won_by_meter(scene) {
        strip = with_partners(scene, own, columns);
    } else {
        strip = with_rivals_meters(scene, own, columns);
    }
    strip.draw(Point::ZERO, canvas);
}

/// Draws the other player at the right, and gives the viewer's own strip. A rival shows a second
/// meter if that takes nothing from the viewer's first two.
fn paint_other_of_two(scene: &Scene, own: Seat, columns: usize, canvas: &mut Canvas) -> Strip {
    let strip_of = |seat: Seat, most_meters: usize| {
        let mut strip = Strip::new(columns);
        strip.seat(scene, seat, most_meters);
        strip
    };
    let other = Seat::new(1 - own.index());
    let has_room_for_two = strip_of(own, 2).columns + strip_of(other, 2).columns < columns;
    let others_meters = if is_won_by_meter(scene) && has_room_for_two {
        2
    } else {
        usize::from(scene.run.spec().mode.is_versus())
    };
    let mut strip = Strip::new(strip_of(other, others_meters).draw_at_right(0, canvas));
    strip.seat(scene, own, ALL_METERS);
    strip
}

/// A demo's seats have no names, and nor has a seat that is still empty.
fn name_of<'a>(scene: &Scene<'a>, seat: Seat) -> &'a str {
    scene.name(seat).unwrap_or(if scene.run.spec().demo { "pilot" } else { "..." })
}

/// As much of the name in `seat` as fits. A bot's is cut down to its `#` first.
fn short_name<'a>(scene: &Scene<'a>, seat: Seat, columns: usize) -> &'a str {
    let name = name_of(scene, seat);
    let is_long_bot_name = name.starts_with(BOT_PREFIX) && name.len() > columns;
    text::truncate(if is_long_bot_name { &name[BOT_PREFIX.len() - 1..] } else { name }, columns)
}

/// The viewer's own seat, and then the others' scores and lives. Their names are shortened until all
/// fit, and at last their scores are left out.
fn with_partners(scene: &Scene, own: Seat, columns: usize) -> Strip {
    let counts_lives = scene.run.spec().mode.counts_lives;
    let layout = |name_columns: usize, has_scores: bool| {
        let mut strip = Strip::new(columns);
        strip.seat(scene, own, 2);
        for seat in scene.run.seats().filter(|&seat| seat != own) {
            let name = short_name(scene, seat, name_columns);
            let stats = scene.run.confirmed_stats(seat);
            if has_scores {
                strip.item("", seat.color(), format_args!("{name} {}", stats.score));
            } else {
                strip.item("", seat.color(), name);
            }
            // Hearts without their name would pass for the previous partner's.
            if counts_lives && !strip.has_left_out {
                strip.add(" ", "", ALARM, format_args!("♥{}", stats.lives));
            }
        }
        strip
    };
    let choices = [(11, true), (7, true), (4, true), (2, true), (4, !counts_lives)];
    let mut layouts =
        choices.into_iter().map(|(name_columns, has_scores)| layout(name_columns, has_scores));
    let mut strip =
        layouts.find(|strip| !strip.has_left_out).unwrap_or_else(|| layout(2, !counts_lives));
    strip.upgrades(scene.run);
    strip
}

/// The viewer's own seat, and then each rival with its first meter. Labels and then names are
/// shortened until all the rivals fit.
fn with_rivals_meters(scene: &Scene, own: Seat, columns: usize) -> Strip {
    let layout = |has_labels: bool, name_columns: usize, own_meters: usize| {
        let mut strip = Strip::new(columns);
        strip.item("", own.color(), short_name(scene, own, name_columns));
        strip.meters(scene, own, own_meters);
        for seat in scene.run.seats().filter(|&seat| seat != own) {
            strip.item("", seat.color(), short_name(scene, seat, name_columns));
            if let Some(meter) = scene.run.meters(seat).into_iter().flatten().next() {
                strip.meter(" ", if has_labels { meter } else { without_label(meter) });
            }
        }
        strip
    };
    for (has_labels, name_columns) in [(true, 11), (false, 11), (false, 7), (false, 5), (false, 2)]
    {
        let strip = layout(has_labels, name_columns, 2);
        if !strip.has_left_out {
            return strip;
        }
    }
    layout(false, 2, 1)
}

/// The HUD in row `y`, over the views of `seats` in a split screen.
pub fn paint_over_split(scene: &Scene, seats: &[Seat], y: i32, cx: &Context, canvas: &mut Canvas) {
    let columns =
        if y == 0 { paint_status(scene, cx, canvas) } else { canvas.grid.size().w as usize };
    paint_side_by_side(scene, seats, y, columns, canvas);
}

fn paint_side_by_side(scene: &Scene, seats: &[Seat], y: i32, columns: usize, canvas: &mut Canvas) {
    // Each starts over its part of a split screen, unless that leaves the last too little.
    let share =
        (canvas.grid.size().w as usize / seats.len()).min(columns * 3 / (3 * seats.len() - 1));
    let columns_of =
        |index: usize| if index + 1 == seats.len() { columns - index * share } else { share };
    let fits_all = |brevity: &Option<Brevity>| {
        seats.iter().enumerate().all(|(index, &seat)| {
            let mut strip = Strip::new(columns_of(index));
            strip.shortened_seat(*brevity, scene, seat, METERS_THAT_MUST_FIT);
            !strip.has_left_out
        })
    };
    // All are shortened alike, so that no player sees less of themselves than another does.
    let choices = [None].into_iter().chain(BREVITIES.map(Some));
    let brevity = choices.into_iter().find(fits_all).unwrap_or(BREVITIES.last().copied());
    for (index, &seat) in seats.iter().enumerate() {
        let mut strip = Strip::new(columns_of(index));
        strip.shortened_seat(brevity, scene, seat, ALL_METERS);
        strip.draw(Point::new((index * share) as i32, y), canvas);
    }
}

fn add_solo(strip: &mut Strip, scene: &Scene, cx: &Context) {
    let run = scene.run;
    let stats = run.confirmed_stats(Seat::FIRST);
    match scene.name(Seat::FIRST) {
        Some(_) if scene.viewer == Viewer::Player => {}
        Some(name) => strip.item("", Seat::FIRST.color(), name),
        None => strip.item("", KEY, "DEMO"),
    }
    if run.spec().is_time_trial() {
        strip.trial_clock(run);
    } else {
        strip.item("", TEXT, format_args!("{:06}", stats.score));
    }
    if run.spec().mode.counts_lives {
        strip.lives(stats.lives);
    }
    if let Some(number) = run.level_number().filter(|_| run.spec().count() > 1) {
        strip.item("", run.spec().cartridge.accent, format_args!("L{number}"));
    }
    if let Some(lag) = scene.lag {
        let seconds = lag as f32 / TICKS_PER_SECOND as f32;
        strip.item("", if lag > 0 { ALARM } else { GOOD }, format_args!("{seconds:+.1}s"));
    }
    strip.meters(scene, Seat::FIRST, ALL_METERS);
    strip.upgrades(run);
    if run.is_ranked() && run.spec().is_whole() && scene.viewer != Viewer::OfReplay {
        let best = cx.leader().map_or(0, |leader| leader.score);
        strip.item("BEST", if stats.score > best { KEY } else { TEXT }, best.max(stats.score));
    }
    if strip.most_columns >= 100 {
        strip.item("", DIM, run.level().name());
    }
}

/// The leaders, in the top right corner. The followed seats are always among them, in place of
/// the last ones.
pub fn paint_ranking(scene: &Scene, canvas: &mut Canvas) {
    let size = canvas.grid.size();
    let own = &scene.followed;
    // A small picture has no room for it, but the empty fourth of a split screen has.
    let (top, rows) = if own.len() == 3 {
        (size.h / 2 + 1, RANKING_ROWS)
    } else if size.w >= 60 * own.len().min(2) as i32 {
        (1, RANKING_ROWS.min(size.h as usize / 4))
    } else {
        return;
    };
    let taken = scene.run.seats().filter(|&seat| scene.name(seat).is_some());
    let mut ranking = ArrayVec::<_, { Seat::MOST }>::from_iter(
        taken.map(|seat| (Reverse(scene.run.confirmed_stats(seat).score), seat)),
    );
    ranking.sort_unstable();
    let mut rows_for_others = rows.saturating_sub(own.len());
    let mut y = top;
    for (place, (Reverse(score), seat)) in (1..).zip(ranking) {
        let is_own = own.contains(&seat);
        if !is_own {
            let Some(fewer) = rows_for_others.checked_sub(1) else { continue };
            rows_for_others = fewer;
        }
        let name_columns = RANKING_COLUMNS as usize - 5 - score.max(1).ilog10() as usize;
        let name = text::truncate(scene.name(seat).unwrap_or_default(), name_columns);
        let mut line = ArrayString::<192>::new();
        _ = write!(line, "{place:2} {} {score}", text::padded(name, name_columns));
        let (number, rest) = line.split_at(2);
        let (ink, paper) = if is_own { (Color::BLACK, KEY) } else { (DIM, PANEL) };
        let x = canvas.write(Point::new(size.w - RANKING_COLUMNS, y), size.w, number, ink, paper);
        canvas.write(Point::new(x, y), size.w, rest, seat.color(), PANEL);
        y += 1;
    }
}

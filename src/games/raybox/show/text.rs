//! Words over the picture: notices, score pop-ups, players' names, the cause of a death, and the
//! tally.

use super::camera::Camera;
use super::canvas::rolled;
use super::player_effects::Notice;
use super::scene::Scene;
use crate::games::raybox::art::{COLORS, Face, Paint};
use crate::games::raybox::rules::{
    Contest, DamageCause, Danger, Life, Phase, Player, TallyCount, TallyLine,
};
use crate::games::raybox::tuning::*;
use crate::machine::{
    Angle, Color, Fixed, Frame, Layer, Point, Rect, Seat, Size, Surface, TICKS_PER_SECOND, Ticks,
    Vector, View,
};
use std::fmt::{Arguments, Display};

/// The columns inside the rim of the tally.
const TALLY_WIDTH: usize = 30;
/// The columns from the middle of a name to its arrow.
const NAME_TO_ARROW: i32 = 8;

/// Writes centred lines on a frame. Rows of text are counted down from the middle one.
pub struct TextRows<'a> {
    frame: &'a mut Frame,
    /// The size of a character, in the frame's own units.
    cell: Size,
}

impl<'a> TextRows<'a> {
    /// `frame` must have been begun.
    pub fn new(view: &View, frame: &'a mut Frame) -> Self {
        let cell = if frame.surface() == Surface::Glyphs {
            Size::new(1, 1)
        } else {
            let enlargement = (view.size.w / frame.size().w.max(1)).max(1);
            let Size { w, h } = view.look.cell();
            Size::new((w / enlargement).max(1), (h / enlargement).max(1))
        };
        Self { frame, cell }
    }

    pub fn count(&self) -> i32 {
        self.frame.size().h / self.cell.h
    }

    pub fn write(&mut self, row: i32, text: impl Display, color: Color) {
        self.frame.label(self.middle_of(row), text, color);
    }

    fn middle_of(&self, row: i32) -> Point {
        let y = (self.count() / 2 + row) * self.cell.h;
        self.frame.window().corner() + Point::new(self.frame.size().w / 2, y)
    }

    /// The row that notices go on.
    fn notice_row(&self) -> i32 {
        -self.count() / 3
    }

    /// A space at each end parts a notice from the picture.
    fn write_notice(&mut self, text: impl Display, color: Color) {
        self.write(self.notice_row(), format_args!(" {text} "), color);
    }

    fn write_name_under_notice(&mut self, seat: Seat) {
        self.frame.name_tag(self.middle_of(self.notice_row() + 1), seat);
    }
}

/// `is_watching` says that the scene is another player's, because the viewer is out.
pub fn draw(scene: &Scene, is_watching: bool, frame: &mut Frame) {
    let rows = &mut TextRows::new(scene.view, frame);
    let is_dying = matches!(scene.player.life, Life::Dying { .. });
    match scene.world.phase {
        Phase::Playing => {}
        Phase::Verdict { .. } if is_dying => {}
        Phase::Tally { age } => return draw_tally(&scene.world.tally(), age, rows),
        Phase::Verdict { .. } | Phase::Epilogue { .. } | Phase::Over(_) => return,
    }
    if !scene.view.map {
        draw_popups(scene, rows.frame);
        label_exit(scene, rows);
    }
    if is_dying {
        draw_cause_of_death(scene.player, rows);
    } else if scene.player.is_alive()
        && let Some(notice) = scene.player_effects.notice
    {
        draw_notice(scene, notice, rows);
    } else if let Some(monster) =
        scene.world.monster_behind(scene.player).filter(|_| scene.player.is_alive())
    {
        draw_behind_you(scene.player, monster.at, rows);
    } else if is_watching && !scene.world.is_versus() {
        rows.write_notice("Watching your partner", Color::WHITE);
    }
    draw_danger(scene, rows);
    draw_frag_news(scene, rows);
    if !scene.view.map {
        name_players(scene, rows);
    }
}

/// The floor under a player is out of their view, so what threatens them there is put in words.
fn draw_danger(scene: &Scene, rows: &mut TextRows) {
    let danger = scene.world.danger_at(scene.player.at, Fixed::ZERO);
    let words = match danger.filter(|_| scene.player.is_alive()) {
        Some(Danger::Eruption) => " !! MOVE !! ",
        Some(Danger::Charge) => " << STEP ASIDE >> ",
        Some(Danger::Stare) => " !! HIDE !! ",
        None => return,
    };
    rows.write(rows.count() / 6, words, COLORS.interface.good_news);
}

/// The newest is on the bottom row, clear of the sights.
fn draw_frag_news(scene: &Scene, rows: &mut TextRows) {
    let bottom_row = (rows.count() - 1) / 2;
    for (rows_up, news) in (0..).zip(scene.effects.frag_news.iter().rev()) {
        let at = rows.middle_of(bottom_row - rows_up);
        match news.by {
            Some(by) => rows.frame.label_with_names(
                at,
                Some(by),
                " fragged ",
                Some(news.victim),
                by.color(),
            ),
            None => {
                let victim = news.victim;
                rows.frame.label_with_names(
                    at,
                    Some(victim),
                    " had an accident",
                    None,
                    victim.color(),
                );
            }
        }
    }
}

fn draw_behind_you(player: &Player, threat: Vector, rows: &mut TextRows) {
    let is_to_left = player.turn_to_face(threat) < 0;
    rows.write_notice(
        if is_to_left { "<<< BEHIND YOU" } else { "BEHIND YOU >>>" },
        COLORS.interface.bad_news,
    );
}

/// Where an upright pixel of the camera is in `frame`.
fn to_frame(camera: &Camera, frame: &Frame, upright: Point) -> Point {
    let at = rolled(upright, camera.roll, 1) + camera.size.centre();
    let size = frame.size();
    frame.window().corner()
        + Point::new(at.x * size.w / camera.size.w, at.y * size.h / camera.size.h)
}

fn draw_popups(scene: &Scene, frame: &mut Frame) {
    for popup in scene.effects.popups.iter().rev() {
        if let Some(projection) = scene.project_if_visible(popup.at) {
            let upright =
                Point::new(projection.x, scene.camera.row(popup.height(), projection.depth));
            frame.label(to_frame(scene.camera, frame, upright), popup.points, popup.color);
        }
    }
}

/// Real letters can be read from further than painted ones. The ASCII view has its own signs.
fn label_exit(scene: &Scene, rows: &mut TextRows) {
    /// The sign is this far down the wall, in the wall's units.
    const SIGN_UNITS: i32 = 13;
    /// The exit must be wider than this many characters.
    const LEAST_WIDTH: i32 = 5;
    let frame = &mut *rows.frame;
    if frame.surface() != Surface::Pixels {
        return;
    }
    let columns = (scene.camera.field_of_view().x..).zip(&scene.columns);
    let on_exit = columns.filter(|(_, column)| matches!(column.face, Face::Exit { .. }));
    let Some((x, column)) = on_exit.min_by_key(|(_, column)| column.distance_from_middle()) else {
        return;
    };
    if column.span * rows.cell.w * LEAST_WIDTH >= Fixed::ONE || !column.is_near_middle() {
        return;
    }
    let at = to_frame(scene.camera, frame, Point::new(x, column.y_at(SIGN_UNITS).floor()));
    let is_uncovered = frame.get(at).is_some_and(|pixel| pixel.layer() == Layer::Scenery);
    if is_uncovered && column.face == (Face::Exit { is_sealed: true }) {
        frame.label(at, "SEALED", COLORS.red.body);
    } else if is_uncovered {
        frame.label(at, "EXIT", COLORS.green.body);
    }
}

/// If another player did it, their name goes on the next row.
fn draw_cause_of_death(player: &Player, rows: &mut TextRows) {
    let Some(source) = player.last_damage else { return };
    let killer = source.cause.player().filter(|&seat| seat != player.seat);
    let words = match source.cause {
        DamageCause::Monster(kind) => {
            format_args!("{} by {}", kind.spec().kill_verb, kind.spec().name)
        }
        DamageCause::Shot(_) => format_args!("Shot by"),
        DamageCause::Rocket(_) if killer.is_some() => format_args!("Blown up by a rocket from"),
        DamageCause::Rocket(_) => format_args!("Blown up by your own rocket"),
        DamageCause::Barrel { .. } if killer.is_some() => {
            format_args!("Blown up by a barrel lit by")
        }
        DamageCause::Barrel { .. } => format_args!("Blown up by a barrel"),
        DamageCause::VolatileKill => format_args!("Blown up by a monster as it died"),
        DamageCause::Eruption => format_args!("Caught by an eruption"),
        DamageCause::Pool => format_args!("Burnt in a pool"),
    };
    rows.write_notice(words, COLORS.interface.bad_news);
    if let Some(killer) = killer {
        rows.write_name_under_notice(killer);
    }
}

fn draw_notice(scene: &Scene, notice: Notice, rows: &mut TextRows) {
    let lever_color = |lever| Paint::of_lever(lever).glow.body;
    match notice {
        Notice::NeedsKey(key) => {
            rows.write_notice(format_args!("Needs the {} key", key.name()), key.color())
        }
        Notice::FoundKey(key) => {
            rows.write_notice(format_args!("Got the {} key!", key.name()), key.color())
        }
        Notice::NeedsLever(lever) => {
            rows.write_notice(format_args!("Find the {} lever", lever.name()), lever_color(lever))
        }
        Notice::PulledLever(lever) => {
            rows.write_notice(format_args!("The {} gates open", lever.name()), lever_color(lever))
        }
        Notice::ChangedWeapon(weapon) => rows.write_notice(weapon.name(), Color::WHITE),
        Notice::NearSecret => rows.write_notice("It sounds hollow. Use it!", Color::WHITE),
        Notice::FoundSecret => rows
            .write_notice(format_args!("A secret! +{SECRET_POINTS}"), COLORS.interface.good_news),
        Notice::HitFromBehind => {
            draw_behind_you(scene.player, scene.player_effects.damage_from, rows)
        }
        Notice::TrapGateShut => rows.write_notice("Shut until you win", COLORS.interface.bad_news),
        Notice::BossDazed => rows.write_notice("Dazed! Fire!", COLORS.interface.good_news),
        Notice::BossBeaten(boss) => {
            rows.write_notice(
                format_args!("You have beaten {}!", boss.spec().name),
                COLORS.interface.good_news,
            );
        }
        Notice::Banner { title, advice } => {
            rows.write_notice(title, COLORS.interface.good_news);
            rows.write(rows.notice_row() + 1, format_args!(" {advice} "), Color::WHITE);
        }
        Notice::ExitSealed => {
            rows.write_notice("Sealed while the boss lives", COLORS.interface.bad_news)
        }
        Notice::ExitUnsealed => rows.write_notice("The exit is open!", COLORS.interface.good_news),
        Notice::ShotBlocked { advice } => rows.write_notice(advice, COLORS.interface.shielded),
        Notice::OwnShieldHolds => rows.write_notice("Your shield holds", COLORS.interface.shielded),
        Notice::Overdrive => rows.write_notice("Overdrive!", COLORS.interface.good_news),
        Notice::SecondWind => rows.write_notice("Second wind!", COLORS.interface.good_news),
        Notice::ExtraLife => rows.write_notice("Extra life!", COLORS.interface.good_news),
        Notice::ScoredFrag => rows.write_notice("Frag!", COLORS.interface.good_news),
    }
}

/// Names the other players: at their feet if they are in sight, and otherwise along the top.
/// A deathmatch leaves the top to its list of frags, and gives away nobody's hiding place.
fn name_players(scene: &Scene, rows: &mut TextRows) {
    let player = scene.player;
    let camera = scene.camera;
    let others = scene.world.other_players(player.seat).filter(|other| other.is_alive());
    for (row_from_top, other) in (0..).zip(others) {
        if let Some(projection) = scene.project_if_visible(other.at) {
            let feet = Point::new(projection.x, camera.row(Fixed::ZERO, projection.depth));
            let under_feet = to_frame(camera, rows.frame, feet) + Point::new(0, rows.cell.h);
            rows.frame.name_tag(under_feet, other.seat);
        } else if scene.world.contest != Some(Contest::Deathmatch)
            && !other.at.is_within(Fixed::whole(2), player.at)
        {
            point_to_player(other.seat, player.turn_to_face(other.at), row_from_top, rows);
        }
    }
}

/// The name slides towards the side that a `turn` would find the player on, with an arrow if that
/// is far round.
fn point_to_player(seat: Seat, turn: i32, row_from_top: i32, rows: &mut TextRows) {
    let window = rows.frame.window();
    let cell = rows.cell;
    let most_offset = (window.w / 2 - NAME_TO_ARROW * cell.w - 1).max(0);
    let offset = (turn * most_offset / Angle::QUARTER.0).clamp(-most_offset, most_offset);
    let y = (row_from_top * cell.h).min(window.h - 1);
    let name_at = window.corner() + Point::new(window.w / 2 + offset, y);
    rows.frame.name_tag(name_at, seat);
    if turn.abs() >= Angle::degrees(25).0 {
        let arrow_at = name_at + Point::new(turn.signum() * NAME_TO_ARROW * cell.w, 0);
        rows.frame.label(arrow_at, if turn < 0 { "<" } else { ">" }, seat.color());
    }
}

/// A black card with a gold rim, on which the lines appear one by one.
fn draw_tally(lines: &[TallyLine], age: Ticks, rows: &mut TextRows) {
    draw_tally_card(rows);
    let rim = if rows.frame.surface() == Surface::Pixels { ' ' } else { '|' };
    let mut write =
        |row: i32, text: Arguments, color| rows.write(row, format_args!("{rim}{text}{rim}"), color);

    let counted = (age / TALLY_LINE_TIME) as usize;
    let is_perfect = counted >= lines.len() && lines.iter().all(TallyLine::is_perfect);
    let title = if is_perfect { "A PERFECT RUN" } else { "YOU MADE IT OUT" };
    write(-3, format_args!("{title:^TALLY_WIDTH$}"), COLORS.interface.good_news);
    write(-2, format_args!("{:TALLY_WIDTH$}", ""), COLORS.interface.good_news);
    for (index, &TallyLine { label, count, points }) in lines.iter().enumerate() {
        let row = index as i32 - 1;
        if index >= counted {
            write(row, format_args!(" {label:<29}"), COLORS.interface.tally_waiting);
            continue;
        }
        let color = if points > 0 { COLORS.interface.good_news } else { Color::WHITE };
        match count {
            TallyCount::Things { done, total } => {
                write(row, format_args!(" {label:<9}{done:>5} / {total:<4}{points:>+7} "), color);
            }
            TallyCount::Time { played, par_seconds } => {
                // The time is rounded down to a tenth, as the console's is.
                let seconds = played / TICKS_PER_SECOND;
                let tenths = played % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND;
                let time = format_args!("{:>2}:{:02}.{tenths}", seconds / 60, seconds % 60);
                let par = format_args!("{:>2}:{:02}", par_seconds / 60, par_seconds % 60);
                write(row, format_args!(" {label:<8}{time} /{par}{points:>+6} "), color);
            }
        }
    }
    let bonus: u32 = lines.iter().take(counted).map(|line| line.points).sum();
    write(3, format_args!(" {:<21}{bonus:>+7} ", "Bonus"), COLORS.interface.good_news);
}

/// The card reaches four rows above and below the middle one.
fn draw_tally_card(rows: &mut TextRows) {
    if rows.frame.surface() == Surface::Glyphs {
        for row in [-4, 4] {
            rows.write(row, format_args!("+{:-<TALLY_WIDTH$}+", ""), COLORS.interface.good_news);
        }
        return;
    }
    let cell = rows.cell;
    let size = Size::new(cell.w * (TALLY_WIDTH as i32 + 2), cell.h * 9);
    let card = Rect::at(rows.middle_of(-4) - Point::new(size.w / 2, 0), size);
    let rim = Rect::new(card.x - cell.w, card.y - cell.h / 2, card.w + 2 * cell.w, card.h + cell.h);
    rows.frame.fill(rim, COLORS.interface.tally_rim.scenery());
    rows.frame.fill(card, Color::BLACK.backdrop());
}

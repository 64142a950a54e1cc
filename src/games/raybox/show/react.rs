//! The sounds, sparks and notices that answer each event.

use super::effects::Effects;
use super::head::Notice;
use crate::games::raybox::art::monster_color;
use crate::games::raybox::level::{Fixed, ItemKind, Missile, MonsterKind};
use crate::games::raybox::rules::{Event, Monster, Player, PlayerEvent, World};
use crate::games::raybox::tuning::*;
use crate::machine::{Color, Cues, Sound};

const EMBER: Color = Color::cube(5, 3, 0);

impl Effects {
    pub fn react(&mut self, world: &World, event: Event, cues: &mut Cues) {
        match event {
            Event::Player(seat, event) => self.follow(world, world.player(seat), event, cues),
            Event::Noticed => cues.play(Sound::Alert),
            Event::Attacked(MonsterKind::Crab) => cues.play(Sound::Throw),
            Event::Attacked(_) => cues.play(Sound::EnemyShot),
            Event::HitWall(shot) => {
                self.spray(shot.at, 3, EMBER);
                if let Missile::Bolt(seat) = shot.missile {
                    cues.play_for(seat, Sound::Ricochet);
                }
            }
            Event::Wounded(seat, Monster { at, kind, health: 1.., .. }) => {
                self.spray(at, 3, monster_color(kind));
                cues.play_for(seat, Sound::Hit);
            }
            Event::Wounded(_, Monster { at, kind, .. }) => {
                self.spray(at, 14, monster_color(kind));
                self.burst(at, Fixed::percent(if kind == MonsterKind::Warden { 200 } else { 80 }));
                self.popup(at, kind.stats().points, Color::WHITE);
                let small = matches!(kind, MonsterKind::Crab | MonsterKind::Eye);
                cues.play(if small { Sound::Pop } else { Sound::Explosion });
            }
            Event::Exploded(at) => {
                self.burst(at, Fixed::percent(160));
                self.spray(at, 12, EMBER);
                cues.play(Sound::Explosion);
            }
            Event::Unsealed => self.heads.iter_mut().for_each(|head| head.tell(Notice::Unsealed)),
            Event::Exited => {
                self.heads.iter_mut().for_each(|head| head.wobble = WOBBLE_TIME);
                cues.play(Sound::Teleport);
            }
            Event::TimeShort => cues.play(Sound::Warning),
            Event::Tallied(points) => {
                cues.play(if points > 0 { Sound::Bonus } else { Sound::Tally })
            }
        }
    }

    fn follow(&mut self, world: &World, player: &Player, event: PlayerEvent, cues: &mut Cues) {
        let (seat, head) = (player.seat, &mut self.heads[player.seat.index()]);
        let sound = match event {
            PlayerEvent::Stepped => Sound::Step,
            PlayerEvent::Tipped => Sound::Jump,
            PlayerEvent::OpenedDoor => Sound::Door,
            PlayerEvent::Teleported => {
                head.wobble = WOBBLE_TIME;
                Sound::Teleport
            }
            PlayerEvent::Refused(_) if head.notice == Some(Notice::Behind) => return,
            PlayerEvent::Refused(lock) => {
                let notice = lock.map_or(Notice::Sealed, Notice::Needs);
                if head.notice != Some(notice) {
                    cues.play_for(seat, Sound::Locked);
                }
                return head.tell(notice);
            }
            PlayerEvent::NearSecret => return head.tell(Notice::Hollow),
            PlayerEvent::FoundSecret => {
                head.tell(Notice::Secret);
                return cues.play(Sound::Secret);
            }
            PlayerEvent::PickedUp(kind) => self.pick_up(player, kind),
            PlayerEvent::Fired => {
                head.recoil = RECOIL_TIME;
                let pitch = if player.timers.overdrive > 0 { 5 } else { 0 };
                return cues.play_pitched(seat, Sound::Blast, pitch);
            }
            PlayerEvent::HitRival(rival) => {
                self.spray(world.player(rival).at, 4, rival.color());
                Sound::Hit
            }
            PlayerEvent::Hurt(from) => {
                (head.threat, head.jiggle) = (from, JIGGLE_TIME);
                if (from - player.at).unit().dot(player.angle.facing()) < -Fixed::HALF {
                    head.tell(Notice::Behind);
                }
                Sound::Hurt
            }
            PlayerEvent::Died => {
                self.spray(player.at, 16, seat.color());
                Sound::Death
            }
            PlayerEvent::Revived => {
                (head.wobble, head.shutter, head.notice) = (WOBBLE_TIME, SHUTTER_TIME, None);
                Sound::Spawn
            }
            PlayerEvent::Fragged => {
                head.tell(Notice::Frag);
                Sound::Bonus
            }
            PlayerEvent::ExtraLife => {
                head.tell(Notice::ExtraLife);
                Sound::ExtraLife
            }
        };
        cues.play_for(seat, sound);
    }

    fn pick_up(&mut self, player: &Player, kind: ItemKind) -> Sound {
        let (sound, color) = match kind {
            ItemKind::Gem => (Sound::Coin, Color::cube(1, 5, 5)),
            ItemKind::Crown => (Sound::Bonus, Color::cube(5, 4, 0)),
            ItemKind::Medkit => (Sound::Munch, Color::cube(1, 5, 1)),
            ItemKind::Overdrive => {
                self.heads[player.seat.index()].tell(Notice::Overdrive);
                (Sound::PowerUp, Color::cube(5, 5, 1))
            }
            ItemKind::Key(key) => {
                self.heads.iter_mut().for_each(|head| head.tell(Notice::Found(key)));
                (Sound::Key, key.color())
            }
        };
        // The item itself is under the player's nose, where nothing can be seen.
        let ahead = player.at + player.angle.facing() * Fixed::percent(170);
        self.spray(ahead, 6, color);
        if item_points(kind) > 0 {
            self.popup(ahead, item_points(kind), color);
        }
        sound
    }
}

//! What `cargo xtask bench` prints.

use std::time::Duration;

use super::Bench;
use super::figures::{milliseconds, percentile};
use super::profile::Profile;
use crate::timing::{self, INSTRUCTION_CYCLES, MEGAHERTZ, MISS_CYCLES};

impl Bench {
    /// Prints all that has been measured, with `functions` lines in each profile.
    pub fn print_report(&self, functions: usize) {
        self.print_profiles(functions);
        self.print_play();
        self.print_worlds();
        self.print_model();
        println!("\n{:<50}{:>10}{:>10}", "Limit", "Worst", "At most");
        self.figures().iter().for_each(|figure| println!("{figure}"));
    }

    fn print_profiles(&self, lines: usize) {
        let print = |profile: &Profile| {
            let functions = profile.by_function(self.executable.symbols());
            let total: u64 = functions.iter().map(|(_, cycles)| cycles).sum();
            for (name, cycles) in functions.into_iter().take(lines) {
                let mean = milliseconds(timing::duration(cycles / profile.calls));
                println!("{mean:>9.2} ms{:>6.1}%  {name}", 100.0 * cycles as f64 / total as f64);
            }
        };
        for (kind, worst) in &self.worst {
            println!("\n{}: the mean", kind.title());
            print(&self.profiles[kind]);
            let (scene, cost) = (worst.call.scene, worst.call.cost);
            println!(
                "The worst, {:.1} ms: {} instructions and {} misses ({scene:?}; {})",
                milliseconds(cost.time()),
                cost.instructions,
                cost.cache_misses,
                worst.case
            );
            print(&worst.profile);
        }
    }

    fn print_play(&self) {
        let title = "Frames of play (ms)";
        println!("\n{title:<40}{:>10}{:>10}{:>10}{:>10}", "Frames", "Median", "99th", "Worst");
        for (case, times) in &self.play {
            let [median, usual, worst] = [50, 99, 100].map(|percent| {
                milliseconds(percentile(times.clone(), percent).unwrap_or_default())
            });
            println!("{case:<40}{:>10}{median:>10.1}{usual:>10.1}{worst:>10.1}", times.len());
        }
    }

    fn print_worlds(&self) {
        println!("\n{:<32}{:>32}{:>16}", "", "Instructions a world", "Wait (s)");
        println!(
            "{:<24}{:>8}{:>11}{:>11}{:>10}{:>8}{:>8}",
            "Built-in", "Worlds", "Median", "Worst", "Reading", "Median", "Worst"
        );
        for (case, worlds) in &self.worlds {
            let instructions = || worlds.iter().map(|world| world.instructions());
            let [median, worst] =
                [50, 100].map(|percent| percentile(instructions(), percent).unwrap_or_default());
            let reading: u64 = worlds.iter().map(|world| world.reading).sum();
            let share = 100 * reading / instructions().sum::<u64>();
            let [usual_wait, longest_wait] = [50, 100].map(|percent| {
                let waits = worlds.iter().map(|world| world.wait);
                percentile(waits, percent).as_ref().map_or(0.0, Duration::as_secs_f64)
            });
            println!(
                "{case:<24}{:>8}{median:>11}{worst:>11}{share:>9}%{usual_wait:>8.2}{longest_wait:>8.2}",
                worlds.len()
            );
        }
    }

    fn print_model(&self) {
        println!(
            "
Times are those of a modelled first-revision Playdate, not of a real one: {MEGAHERTZ} MHz, {INSTRUCTION_CYCLES} cycles an
instruction, and {MISS_CYCLES} for a miss of a two-way 4 KB instruction cache, empty at each call.
The model leaves out:
  - misses of the data cache, though statics and the heap are in the same slow memory
  - the OS's work: sending rows to the screen, mixing sound, and its calls' own code and stack
  - the time of storage; one call read up to {} bytes
The image is {} bytes.",
            self.most_read,
            self.executable.size()
        );
    }
}

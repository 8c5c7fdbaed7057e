//! The order in which the machine's graphics adapters are tried.

use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use std::collections::VecDeque;
use wgpu::{Adapter, Backends, DeviceType, Instance, InstanceDescriptor, PowerPreference};

/// Hardware comes before any software renderer. OpenGL is not even loaded unless Vulkan, Metal and DirectX have no
/// hardware that will do.
pub fn in_preference_order(display: &DisplayHandleWrapper) -> impl Iterator<Item = (Instance, Adapter)> {
    let backends = Backends::from_env().map_or(vec![Backends::PRIMARY, Backends::GL], |chosen| vec![chosen]);
    // A board game is no reason to wake a laptop's big graphics card.
    let power = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    let groups = backends.into_iter().map(|backends| list_adapters(backends, display));
    order_hardware_first(groups, power)
}

fn list_adapters(backends: Backends, display: &DisplayHandleWrapper) -> Vec<(DeviceType, (Instance, Adapter))> {
    let defaults = InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.0.clone()));
    let instance = Instance::new(InstanceDescriptor { backends, ..defaults });
    let adapters = block_on(instance.enumerate_adapters(backends));
    adapters
        .into_iter()
        .map(|adapter| (adapter.get_info().device_type, (instance.clone(), adapter)))
        .collect()
}

/// Each group's hardware, and then the software of all. A group is looked at only when those before it are used up.
fn order_hardware_first<T>(
    mut groups: impl Iterator<Item = Vec<(DeviceType, T)>>,
    power: PowerPreference,
) -> impl Iterator<Item = T> {
    let mut hardware = VecDeque::new();
    let mut software = VecDeque::new();
    std::iter::from_fn(move || {
        while hardware.is_empty() {
            let Some(mut group) = groups.next() else {
                return software.pop_front();
            };
            group.sort_by_key(|&(kind, _)| preference_rank(kind, power));
            for (kind, adapter) in group {
                if kind == DeviceType::Cpu {
                    software.push_back(adapter);
                } else {
                    hardware.push_back(adapter);
                }
            }
        }
        hardware.pop_front()
    })
}

/// The lowest is tried first.
fn preference_rank(kind: DeviceType, power: PowerPreference) -> u8 {
    match kind {
        DeviceType::DiscreteGpu if power == PowerPreference::HighPerformance => 0,
        DeviceType::IntegratedGpu => 1,
        DeviceType::DiscreteGpu => 2,
        DeviceType::Other | DeviceType::VirtualGpu | DeviceType::Cpu => 3,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_frugal_card_is_first_and_hardware_opengl_is_before_software_vulkan() {
        let vulkan = vec![
            (DeviceType::Cpu, "lavapipe"),
            (DeviceType::DiscreteGpu, "big"),
            (DeviceType::IntegratedGpu, "frugal"),
        ];
        let opengl = vec![(DeviceType::Cpu, "llvmpipe"), (DeviceType::Other, "OpenGL card")];
        let order: Vec<&str> = order_hardware_first([vulkan, opengl].into_iter(), PowerPreference::LowPower).collect();
        assert_eq!(order, ["frugal", "big", "OpenGL card", "lavapipe", "llvmpipe"]);
    }

    #[test]
    fn opengl_is_not_loaded_while_other_hardware_is_left() {
        let groups = (0..2).map(|group| {
            assert_eq!(group, 0, "OpenGL was loaded");
            vec![(DeviceType::DiscreteGpu, "card")]
        });
        assert_eq!(
            order_hardware_first(groups, PowerPreference::LowPower).next(),
            Some("card")
        );
    }
}

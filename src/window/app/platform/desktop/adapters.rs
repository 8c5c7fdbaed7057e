//! The order in which the machine's graphics adapters are tried.

use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use std::collections::VecDeque;
use wgpu::{Adapter, Backends, DeviceType, Instance, InstanceDescriptor, PowerPreference};

/// A graphics adapter, with the wgpu instance that it belongs to.
pub struct GraphicsAdapter {
    pub instance: Instance,
    pub adapter: Adapter,
}

/// The machine's adapters, best first. All hardware comes before any software renderer.
///
/// The iterator is lazy: OpenGL is not even loaded unless Vulkan, Metal and DirectX have no hardware that will do.
pub fn in_preference_order(display: &DisplayHandleWrapper) -> impl Iterator<Item = GraphicsAdapter> {
    let backend_groups = match Backends::from_env() {
        Some(chosen) => vec![chosen],
        None => vec![Backends::PRIMARY, Backends::GL],
    };
    // A board game is no reason to wake a laptop's big graphics card.
    let power = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);

    let adapter_groups = backend_groups
        .into_iter()
        .map(|backends| list_adapters(backends, display));
    order_hardware_first(adapter_groups, power)
}

/// Loads a group of backends, and lists their adapters, each with the kind of device that it is.
fn list_adapters(backends: Backends, display: &DisplayHandleWrapper) -> Vec<(DeviceType, GraphicsAdapter)> {
    let defaults = InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.0.clone()));
    let instance = Instance::new(InstanceDescriptor { backends, ..defaults });

    let mut adapters = Vec::new();
    for adapter in block_on(instance.enumerate_adapters(backends)) {
        let device_type = adapter.get_info().device_type;
        let instance = instance.clone();
        adapters.push((device_type, GraphicsAdapter { instance, adapter }));
    }
    adapters
}

/// Yields the hardware adapters of each group in turn, and then the software adapters of all. A group is taken from
/// `groups` only when the hardware of those before it is used up.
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
            group.sort_by_key(|&(device_type, _)| preference_rank(device_type, power));
            for (device_type, adapter) in group {
                if device_type == DeviceType::Cpu {
                    software.push_back(adapter);
                } else {
                    hardware.push_back(adapter);
                }
            }
        }
        hardware.pop_front()
    })
}

/// Where a kind of device comes within its group. The lowest rank is tried first.
fn preference_rank(device_type: DeviceType, power: PowerPreference) -> u8 {
    match device_type {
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
    fn the_integrated_card_is_first_and_hardware_opengl_is_before_software_vulkan() {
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

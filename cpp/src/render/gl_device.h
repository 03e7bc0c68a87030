// The WebGL2 back end: one instanced call for each batch. It needs a context to itself.
#pragma once

#include <optional>
#include <vector>

#include "render/device.h"

namespace graze::core::render {

class GlDevice final : public Device {
 public:
  /// SwiftShader, which draws where there is no GPU, sets each instance up as a call of its own. With `slow_instances`,
  /// a large batch is instead one instance, which reads its quads from a texture: a third of the time there. GPUs keep
  /// their instances, as writing to a texture in mid-frame can stall a phone's. Chromium's tests take both ways.
  explicit GlDevice(bool slow_instances);

  void begin(const Viewport& viewport, Color background) override;
  void aim(Texture surface, const Region& area) override;
  void clear(Color color) override;
  void draw(const Batch& batch) override;
  /// Leaves it bound.
  Texture create(std::int32_t width, std::int32_t height, bool for_label) override;
  Texture create_surface(std::int32_t width, std::int32_t height) override;
  void write(Texture texture, const Region& region, const std::uint8_t* rgba, std::int32_t stride) override;
  void destroy(Texture texture) override;
  Status compile(const ShaderDefinition& shader, std::uint32_t number) override;

 private:
  struct Program {
    std::uint32_t name = 0;
    // Of its uniforms.
    std::int32_t viewport = 0;
    std::int32_t adds = 0;
    std::int32_t tabled = 0;
    std::int32_t values = 0;
    std::int32_t blend = 0;
  };
  struct Surface {
    Texture texture = 0;
    std::int32_t height = 0;
    /// Made when it is first drawn into.
    std::uint32_t framebuffer = 0;
  };

  static Result<Program> link(bool is_plain, const ShaderDefinition* shader);
  /// Each is linked when it is first needed.
  const Program& program_for(const Batch& batch);
  void copy_target();
  void use(const Program& program, bool adds, bool tabled);

  std::int32_t table_rows_ = 1;
  /// The plain one, the one for any quad, and then the game's shaders.
  std::vector<Program> programs_;
  std::vector<Surface> surfaces_;
  /// The copy, with each pixel at the same place.
  Texture under_ = 0;
  Region under_size_;
  Viewport viewport_;
  /// Of the target, with its top counted up from the bottom.
  Region area_;
  // As they were last set. A program of 0 has its uniforms set again.
  std::uint32_t program_ = 0;
  std::uint32_t framebuffer_ = 0;
  std::optional<Blend> blend_;
  bool adds_ = false;
  bool tabled_ = false;
};

}  // namespace graze::core::render

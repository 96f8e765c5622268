// Tiled lighting: each group lists the lights that reach its tile, and then shades its pixels.
struct Light {
  float3 position;
  float radius;
  float3 colour;
  float strength;
};

struct Surface {
  float3 position;
  float roughness;
  float3 normal;
  float metal;
  float4 albedo;
};

[[vk::binding(0)]] cbuffer Frame {
  float3 eye;
  uint light_count;
  uint width;
  float exposure;
};
[[vk::binding(1)]] StructuredBuffer<Light> lights;
[[vk::binding(2)]] StructuredBuffer<Surface> surfaces;
[[vk::binding(3)]] StructuredBuffer<float4> tile_bounds;
[[vk::binding(4)]] RWBuffer<float4> pixels;

groupshared uint reaches[64];

float distribution(float facing, float roughness) {
  float square = roughness * roughness * roughness * roughness;
  float below = facing * facing * (square - 1) + 1;
  return square / max(3.14159265 * below * below, 1e-6);
}

float shadowing(float facing, float roughness) {
  float k = (roughness + 1) * (roughness + 1) / 8;
  return facing / lerp(facing, 1.0, k);
}

float3 shade(Surface surface, Light light, float3 view) {
  float3 apart = light.position - surface.position;
  float3 toward = normalize(apart), between = normalize(toward + view);
  float lit = saturate(dot(surface.normal, toward)), seen = saturate(dot(surface.normal, view));
  float3 base = lerp(float3(0.04, 0.04, 0.04), surface.albedo.rgb, surface.metal.xxx);
  float3 mirrored = base + (1 - base) * pow(1 - saturate(dot(between, view)), 5.0);
  float gloss = distribution(saturate(dot(surface.normal, between)), surface.roughness);
  gloss *= shadowing(lit, surface.roughness) * shadowing(seen, surface.roughness);
  float3 matte = (1 - mirrored) * (1 - surface.metal) * surface.albedo.rgb / 3.14159265;
  float fade = saturate(1 - dot(apart, apart) / (light.radius * light.radius));
  float3 reflected = matte + mirrored * gloss / max(4 * lit * seen, 1e-4);
  return reflected * light.colour * (light.strength * fade * lit);
}

[numthreads(8, 8, 1)]
void main(uint3 pixel : SV_DispatchThreadID, uint3 tile : SV_GroupID, uint lane : SV_GroupIndex) {
  float4 bounds = tile_bounds[tile.y * (width / 8) + tile.x];
  uint at = pixel.y * width + pixel.x;
  Surface surface = surfaces[at];
  float3 view = normalize(eye - surface.position), sum = 0;
  for (uint first = 0; first < light_count; first += 64) {
    Light light = lights[min(first + lane, light_count - 1)];
    float3 apart = light.position - bounds.xyz;
    bool is_near = sqrt(dot(apart, apart)) < light.radius + bounds.w;
    reaches[lane] = is_near && first + lane < light_count;
    GroupMemoryBarrierWithGroupSync();
    for (uint k = 0; k < 64; k++) {
      if (reaches[k])
        sum += shade(surface, lights[first + k], view);
    }
    GroupMemoryBarrierWithGroupSync();
  }
  pixels[at] = float4(1 - exp(-sum * exposure), surface.albedo.a);
}

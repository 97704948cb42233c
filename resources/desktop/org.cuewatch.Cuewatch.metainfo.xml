<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.cuewatch.Cuewatch</id>
  <name>Cuewatch</name>
  <summary>Watch, break and replay the retries of a task queue</summary>
  <summary xml:lang="zh_CN">观察、干扰并重放任务队列的重试</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Cuewatch is a task queue for video controls that start slowly, and whose calls fail, hang or
      land late. Its window shows running, queued, failed and retried tasks live, lets a tester
      answer each call by hand, and saves the run as a scenario that does it again.
    </p>
  </description>
  <launchable type="desktop-id">org.cuewatch.Cuewatch.desktop</launchable>
  <provides>
    <binary>cuewatch</binary>
    <binary>cuewatch-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.1" date="2027-01-04"/>
    <release version="0.2.0" date="2027-01-04"/>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>

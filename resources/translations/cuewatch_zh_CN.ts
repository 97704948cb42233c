<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>About this file</name>
    <message>
        <source>This translation is model-written.</source>
        <translation>本翻译由模型撰写。</translation>
    </message>
</context>
<context>
    <name>cue::ActionCatalogue</name>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>End the selected tasks at once</source>
        <translation>立即结束所选任务</translation>
    </message>
    <message>
        <source>&amp;Retry Now</source>
        <translation>立即重试(&amp;R)</translation>
    </message>
    <message>
        <source>Skip the backoff, or repeat a task that has ended</source>
        <translation>跳过退避等待，或重做已结束的任务</translation>
    </message>
    <message>
        <source>&amp;Jump to the Front</source>
        <translation>插到队首(&amp;J)</translation>
    </message>
    <message>
        <source>Move the selected tasks ahead of every other</source>
        <translation>把所选任务移到所有任务之前</translation>
    </message>
    <message>
        <source>Move the other selected tasks directly before the one that was selected last</source>
        <translation>把其余所选任务移到最后选中的任务正前方</translation>
    </message>
    <message>
        <source>&amp;Touch</source>
        <translation>续期(&amp;T)</translation>
    </message>
    <message>
        <source>Restart the time to live of the selected queued tasks</source>
        <translation>重新计算所选排队任务的存活时间</translation>
    </message>
    <message>
        <source>&amp;Go to the Related Task</source>
        <translation>转到相关任务(&amp;G)</translation>
    </message>
    <message>
        <source>Select the task that this one waits for, or repeats</source>
        <translation>选中此任务所等待或重做的任务</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>复制(&amp;Y)</translation>
    </message>
    <message>
        <source>Copy the selected rows as text</source>
        <translation>把所选行复制为文本</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select every task that is shown</source>
        <translation>选中显示的所有任务</translation>
    </message>
    <message>
        <source>&amp;Pause Queue</source>
        <translation>暂停队列(&amp;P)</translation>
    </message>
    <message>
        <source>Start nothing new; running attempts go on</source>
        <translation>不再启动新的尝试，运行中的不受影响</translation>
    </message>
    <message>
        <source>Cancel every task that is not running</source>
        <translation>取消所有未在运行的任务</translation>
    </message>
    <message>
        <source>Run init again, for the tasks that wait for it</source>
        <translation>为等待中的任务再次执行初始化</translation>
    </message>
    <message>
        <source>Try init again</source>
        <translation>重新初始化</translation>
    </message>
    <message>
        <source>&amp;Filter…</source>
        <translation>筛选(&amp;F)…</translation>
    </message>
    <message>
        <source>Go to the filter field</source>
        <translation>转到筛选框</translation>
    </message>
    <message>
        <source>Clear the filter and the chips</source>
        <translation>清除筛选条件和状态标签</translation>
    </message>
    <message>
        <source>Keep the newest tasks in view</source>
        <translation>始终显示最新的任务</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Free&amp;ze View</source>
        <translation>冻结视图(&amp;Z)</translation>
    </message>
    <message>
        <source>Hold the picture still; the queue goes on</source>
        <translation>画面保持不动，队列照常运行</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>&amp;Details</source>
        <translation>详情(&amp;D)</translation>
    </message>
    <message>
        <source>Show the attempts of the current task</source>
        <translation>显示当前任务的各次尝试</translation>
    </message>
    <message>
        <source>Show the load over the whole run</source>
        <translation>显示整个运行期间的负载</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom the timeline in</source>
        <translation>放大时间线</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom the timeline out</source>
        <translation>缩小时间线</translation>
    </message>
    <message>
        <source>Fit the &amp;Rows on Screen</source>
        <translation>适应可见行(&amp;R)</translation>
    </message>
    <message>
        <source>Keep the timeline fitted to the rows on screen</source>
        <translation>让时间线始终适应屏幕上的行</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>Fit the &amp;Whole Run</source>
        <translation>适应整个运行(&amp;W)</translation>
    </message>
    <message>
        <source>Show the whole run in the timeline</source>
        <translation>在时间线中显示整个运行</translation>
    </message>
    <message>
        <source>Pan &amp;Earlier</source>
        <translation>向左平移(&amp;E)</translation>
    </message>
    <message>
        <source>Move the timeline to earlier times</source>
        <translation>把时间线移向更早的时间</translation>
    </message>
    <message>
        <source>Pan &amp;Later</source>
        <translation>向右平移(&amp;L)</translation>
    </message>
    <message>
        <source>Move the timeline to later times</source>
        <translation>把时间线移向更晚的时间</translation>
    </message>
    <message>
        <source>Save the shown rows for a spreadsheet</source>
        <translation>保存显示的行，供电子表格使用</translation>
    </message>
    <message>
        <source>Save the run as a Chrome trace, for Perfetto</source>
        <translation>把运行保存为 Chrome 跟踪文件，供 Perfetto 使用</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Jump Be&amp;fore the Current Task</source>
        <translation>插到当前任务之前(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Clear Queue</source>
        <translation>清空队列(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Ask for Init Again</source>
        <translation>重新初始化(&amp;A)</translation>
    </message>
    <message>
        <source>Sh&amp;ow All Tasks</source>
        <translation>显示所有任务(&amp;O)</translation>
    </message>
    <message>
        <source>Sort &amp;By</source>
        <translation>排序方式(&amp;B)</translation>
    </message>
    <message>
        <source>Colu&amp;mns</source>
        <translation>列(&amp;M)</translation>
    </message>
    <message>
        <source>Follo&amp;w the Tail</source>
        <translation>跟随最新任务(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Chart</source>
        <translation>图表(&amp;C)</translation>
    </message>
    <message>
        <source>Export Shown Rows as CS&amp;V…</source>
        <translation>将显示的行导出为 CSV(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Export Run as Trace…</source>
        <translation>将运行导出为跟踪文件(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>cue::BannerWidget</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
</context>
<context>
    <name>cue::Bench</name>
    <message>
        <source>The scenario stops here. Start the clock to see what follows.</source>
        <translation>场景到此停止。启动时钟可查看后续。</translation>
    </message>
    <message>
        <source>Init fails at once and is retried at once, so time cannot move on. Give it a backoff or a latency, and restart.</source>
        <translation>初始化立即失败又立即重试，时间无法前进。请为它设置退避或延迟，然后重新开始。</translation>
    </message>
</context>
<context>
    <name>cue::CallsPanel</name>
    <message>
        <source>Answer every call by hand</source>
        <translation>手动应答每次调用</translation>
    </message>
    <message>
        <source>Calls that wait for an answer</source>
        <translation>等待应答的调用</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Answer by &amp;Hand</source>
        <translation>手动应答(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Succeed</source>
        <translation>成功(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Fail</source>
        <translation>失败(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Refuse</source>
        <translation>拒绝(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Leave Hanging</source>
        <translation>保持挂起(&amp;L)</translation>
    </message>
    <message>
        <source>Hang</source>
        <translation>挂起</translation>
    </message>
    <message>
        <source>A recorded run makes no calls.</source>
        <translation>运行记录不会发起调用。</translation>
    </message>
    <message>
        <source>Each call then waits here for your answer.</source>
        <translation>开启后，每次调用都在这里等你应答。</translation>
    </message>
    <message>
        <source>Time waits for you. Step (F10) lets a call time out.</source>
        <translation>时间已停住。单步（F10）可让调用超时。</translation>
    </message>
    <message>
        <source>The clock is running. Stop it (F8) to take your time.</source>
        <translation>时钟正在走。停止时钟（F8）后可从容应答。</translation>
    </message>
    <message>
        <source>given up on</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>hanging</source>
        <translation>挂起中</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>It timed out or was cancelled. An answer now lands late.</source>
        <translation>此调用已超时或被取消，现在应答将算作迟到。</translation>
    </message>
    <message>
        <source>This run is on real time, so time-outs do not wait for you. In a new test (Ctrl+N), they do.</source>
        <translation>本次运行使用真实时间，超时不会等你。新建手动测试（Ctrl+N）则会等。</translation>
    </message>
</context>
<context>
    <name>cue::CameraDialog</name>
    <message>
        <source>Camera</source>
        <translation>摄像机</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>Real video</source>
        <translation>真实视频</translation>
    </message>
    <message>
        <source>&amp;URL or file:</source>
        <translation>URL 或文件(&amp;U)：</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation>密码(&amp;P)：</translation>
    </message>
    <message>
        <source>Kept until you quit, and never saved</source>
        <translation>仅保留到退出，绝不保存</translation>
    </message>
    <message>
        <source>Or from &amp;variable:</source>
        <translation>或取自环境变量(&amp;V)：</translation>
    </message>
    <message>
        <source>Make the URL of a Hikvision channel</source>
        <translation>生成海康威视通道的 URL</translation>
    </message>
    <message>
        <source>&amp;Host:</source>
        <translation>主机(&amp;H)：</translation>
    </message>
    <message>
        <source>Po&amp;rt:</source>
        <translation>端口(&amp;R)：</translation>
    </message>
    <message>
        <source>U&amp;ser:</source>
        <translation>用户名(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Channel:</source>
        <translation>通道(&amp;C)：</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>码流</translation>
    </message>
    <message>
        <source>Main stream</source>
        <translation>主码流</translation>
    </message>
    <message>
        <source>Sub stream</source>
        <translation>子码流</translation>
    </message>
    <message>
        <source>Third stream</source>
        <translation>第三码流</translation>
    </message>
    <message>
        <source>Video File</source>
        <translation>视频文件</translation>
    </message>
    <message>
        <source>Give the camera a name.</source>
        <translation>请填写摄像机名称。</translation>
    </message>
    <message>
        <source>Give a URL or a file.</source>
        <translation>请填写 URL 或文件。</translation>
    </message>
    <message>
        <source>A password needs a user in the URL, as in rtsp://user@host/path.</source>
        <translation>使用密码时，URL 中须有用户名，如 rtsp://user@host/path。</translation>
    </message>
    <message>
        <source>Without a URL or a file, the camera is simulated.</source>
        <translation>不填 URL 或文件，则为模拟摄像机。</translation>
    </message>
    <message>
        <source>This starts a new run with real streams.</source>
        <translation>这将用真实视频流开始一次新的运行。</translation>
    </message>
    <message>
        <source>There is a camera of that name already.</source>
        <translation>已有同名的摄像机。</translation>
    </message>
</context>
<context>
    <name>cue::CameraSource</name>
    <message>
        <source>a source must be an RTSP, HTTP or HTTPS URL, or a file</source>
        <translation>视频源必须是 RTSP、HTTP、HTTPS 的 URL 或文件</translation>
    </message>
    <message>
        <source>a URL must not hold control characters</source>
        <translation>URL 不能含有控制字符</translation>
    </message>
    <message>
        <source>the URL&apos;s host or port is missing or malformed</source>
        <translation>URL 的主机或端口缺失，或格式有误</translation>
    </message>
    <message>
        <source>a password variable&apos;s name must start with CUEWATCH_, and hold only letters, digits and underscores</source>
        <translation>密码变量名必须以 CUEWATCH_ 开头，且只含字母、数字和下划线</translation>
    </message>
</context>
<context>
    <name>cue::ChipBar</name>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Retried</source>
        <translation>重试过</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Tasks with more than one attempt, in any state</source>
        <translation>尝试过不止一次的任务，不论状态</translation>
    </message>
    <message>
        <source>Click to filter; Ctrl+click to combine</source>
        <translation>单击筛选，Ctrl+单击可多选</translation>
    </message>
</context>
<context>
    <name>cue::CommandBinder</name>
    <message>
        <source>Cancelling tasks…</source>
        <translation>正在取消任务…</translation>
    </message>
    <message>
        <source>Moving tasks…</source>
        <translation>正在移动任务…</translation>
    </message>
    <message>
        <source>Touching tasks…</source>
        <translation>正在为任务续期…</translation>
    </message>
    <message>
        <source>Retrying tasks…</source>
        <translation>正在重试任务…</translation>
    </message>
</context>
<context>
    <name>cue::DetailsModel</name>
    <message>
        <source>Attempts %1 to %2 are not in the history.</source>
        <translation>第 %1 至 %2 次尝试不在历史中。</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>第 %1 次尝试</translation>
    </message>
    <message>
        <source>Late answer</source>
        <translation>迟到的应答</translation>
    </message>
    <message>
        <source>%1 %2, late</source>
        <translation>%1 %2，迟到</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>What</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>At</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
</context>
<context>
    <name>cue::DetailsWidget</name>
    <message>
        <source>Attempts of the current task</source>
        <translation>当前任务的各次尝试</translation>
    </message>
    <message>
        <source>Submitted at %1</source>
        <translation>提交于 %1</translation>
    </message>
    <message>
        <source>ended at %1</source>
        <translation>结束于 %1</translation>
    </message>
    <message>
        <source>repeats #%1</source>
        <translation>重做 #%1</translation>
    </message>
    <message>
        <source>time-out %1</source>
        <translation>超时 %1</translation>
    </message>
    <message>
        <source>retries for ever</source>
        <translation>无限重试</translation>
    </message>
    <message>
        <source>retries %1</source>
        <translation>最多重试 %1 次</translation>
    </message>
    <message>
        <source>backoff %1</source>
        <translation>退避 %1</translation>
    </message>
    <message>
        <source>time to live %1</source>
        <translation>存活时间 %1</translation>
    </message>
    <message>
        <source>priority %1</source>
        <translation>优先级 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No task is selected</source>
        <translation>未选择任务</translation>
    </message>
    <message>
        <source>Select a task to see each of its attempts.</source>
        <translation>选择一个任务，查看它的每次尝试。</translation>
    </message>
</context>
<context>
    <name>cue::Documents</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Scenarios and recorded runs (*.toml *.jsonl);;All files (*)</source>
        <translation>场景和运行记录 (*.toml *.jsonl);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>%1. The run is shown up to there.</source>
        <translation>%1。仅显示此前的运行内容。</translation>
    </message>
    <message>
        <source>Test by hand</source>
        <translation>手动测试</translation>
    </message>
    <message>
        <source>Answer init, play a camera, and decide how each call goes. Then save it as a scenario that does it again.</source>
        <translation>应答初始化，播放摄像机，决定每次调用的结果，然后保存为可重放的场景。</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>操作尚未保存</translation>
    </message>
    <message>
        <source>Save what you did by hand as a scenario?</source>
        <translation>是否把手动操作保存为场景？</translation>
    </message>
    <message>
        <source>Save as Scenario</source>
        <translation>保存为场景</translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>场景 (*.toml)</translation>
    </message>
    <message>
        <source>Save Run</source>
        <translation>保存运行记录</translation>
    </message>
    <message>
        <source>Recorded runs (*.jsonl)</source>
        <translation>运行记录 (*.jsonl)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>持续记录</translation>
    </message>
    <message>
        <source>The recording ended with the last run.</source>
        <translation>记录已随上一次运行结束。</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>磁盘上的 %1 已更改。</translation>
    </message>
    <message>
        <source>The file will lose its comments and passwords, and will expect whatever happened in this run.</source>
        <translation>文件中的注释和密码将丢失，其预期将改为本次运行的实际结果。</translation>
    </message>
    <message>
        <source>The file will lose its comments and passwords.</source>
        <translation>文件中的注释和密码将丢失。</translation>
    </message>
    <message>
        <source>Saved. To do it again: cuewatch-cli %1 %2</source>
        <translation>已保存。重现方法：cuewatch-cli %1 %2</translation>
    </message>
    <message>
        <source>The run is being recorded to that file already.</source>
        <translation>本次运行正在记录到该文件。</translation>
    </message>
    <message>
        <source>Saving the scenario…</source>
        <translation>正在保存场景…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Finishing the recording…</source>
        <translation>正在完成记录…</translation>
    </message>
</context>
<context>
    <name>cue::Error</name>
    <message>
        <source>the work threw an exception</source>
        <translation>作业抛出了异常</translation>
    </message>
    <message>
        <source>connection lost</source>
        <translation>连接断开</translation>
    </message>
    <message>
        <source>the work&apos;s future was cancelled</source>
        <translation>作业的 future 被取消</translation>
    </message>
    <message>
        <source>the work&apos;s future finished without a result</source>
        <translation>作业的 future 已结束，但没有结果</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>the call failed</source>
        <translation>调用失败</translation>
    </message>
    <message>
        <source>the call was refused</source>
        <translation>调用被拒绝</translation>
    </message>
    <message>
        <source>no wall</source>
        <translation>没有视频墙</translation>
    </message>
    <message>
        <source>no camera was named</source>
        <translation>未指定摄像机</translation>
    </message>
    <message>
        <source>no free window</source>
        <translation>没有空闲窗口</translation>
    </message>
    <message>
        <source>each camera needs its own window</source>
        <translation>每台摄像机需要单独的窗口</translation>
    </message>
    <message>
        <source>no such window</source>
        <translation>窗口不存在</translation>
    </message>
</context>
<context>
    <name>cue::EventDecoder</name>
    <message>
        <source>this line is damaged: it is not a JSON object</source>
        <translation>此行已损坏：不是 JSON 对象</translation>
    </message>
    <message>
        <source>this line is damaged: &quot;%1&quot; is missing</source>
        <translation>此行已损坏：缺少“%1”</translation>
    </message>
    <message>
        <source>this line is damaged: &quot;%1&quot; has a bad value</source>
        <translation>此行已损坏：“%1”的值无效</translation>
    </message>
    <message>
        <source>this is not a Cuewatch recording</source>
        <translation>这不是 Cuewatch 运行记录</translation>
    </message>
    <message>
        <source>this recording has format version %1, and this Cuewatch reads up to version %2; open it with a newer Cuewatch</source>
        <translation>此记录的格式版本为 %1，而当前 Cuewatch 最高支持版本 %2；请用新版 Cuewatch 打开</translation>
    </message>
    <message>
        <source>this line is damaged: a count is out of range</source>
        <translation>此行已损坏：计数超出范围</translation>
    </message>
    <message>
        <source>this line is damaged: its time is out of range</source>
        <translation>此行已损坏：时间超出范围</translation>
    </message>
    <message>
        <source>this line is damaged: its event is unknown</source>
        <translation>此行已损坏：事件未知</translation>
    </message>
</context>
<context>
    <name>cue::ExpectationsPanel</name>
    <message>
        <source>Expectations</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Not met: %1</source>
        <translation>未满足：%1</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>已满足</translation>
    </message>
    <message>
        <source>Not decided yet</source>
        <translation>尚未判定</translation>
    </message>
    <message>
        <source>A recorded run has no expectations.</source>
        <translation>运行记录没有预期。</translation>
    </message>
    <message>
        <source>Not met: %1 of %2.</source>
        <translation>%2 项预期中有 %1 项未满足。</translation>
    </message>
    <message>
        <source>Every expectation is met.</source>
        <translation>所有预期均已满足。</translation>
    </message>
    <message>
        <source>None has failed so far.</source>
        <translation>目前没有未满足的预期。</translation>
    </message>
</context>
<context>
    <name>cue::FaultsPanel</name>
    <message>
        <source>Kind of call</source>
        <translation>调用类型</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Closes</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Init</source>
        <translation>初始化</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>摄像机</translation>
    </message>
    <message>
        <source>A change reaches every call from now on, also retries of tasks already submitted.</source>
        <translation>更改对此后的所有调用生效，包括已提交任务的重试。</translation>
    </message>
    <message>
        <source>How many calls to fail</source>
        <translation>要让多少次调用失败</translation>
    </message>
    <message>
        <source>&amp;Edit Faults…</source>
        <translation>编辑故障(&amp;E)…</translation>
    </message>
    <message>
        <source>Fail the &amp;Next Calls</source>
        <translation>让接下来的调用失败(&amp;N)</translation>
    </message>
    <message>
        <source>Fail the Next</source>
        <translation>注入失败</translation>
    </message>
    <message>
        <source>&amp;Drop the Connection</source>
        <translation>断开连接(&amp;D)</translation>
    </message>
    <message>
        <source>of every camera</source>
        <translation>所有摄像机</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>摄像机 %1</translation>
    </message>
    <message>
        <source>calls (%1 to go)</source>
        <translation>次（还剩 %1 次）</translation>
    </message>
    <message>
        <source>calls</source>
        <translation>次</translation>
    </message>
</context>
<context>
    <name>cue::Judge</name>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>%1 is %2, expected %3</source>
        <translation>%1 为 %2，预期为 %3</translation>
    </message>
    <message>
        <source>line %1: %2: %3</source>
        <translation>第 %1 行：%2：%3</translation>
    </message>
    <message numerus="yes">
        <source>%1 (and %n more)</source>
        <translation>
            <numerusform>%1（另有 %n 项）</numerusform>
        </translation>
    </message>
    <message>
        <source>the task was never submitted</source>
        <translation>任务从未提交</translation>
    </message>
</context>
<context>
    <name>cue::Key</name>
    <message>
        <source>How long an attempt may take. 0: no limit.</source>
        <translation>一次尝试最多可用的时间。0 表示不限。</translation>
    </message>
    <message>
        <source>Time-out, ms</source>
        <translation>超时（毫秒）</translation>
    </message>
    <message>
        <source>How many further attempts may follow the first.</source>
        <translation>首次尝试之后最多再试几次。</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>重试次数</translation>
    </message>
    <message>
        <source>The wait before the first retry.</source>
        <translation>第一次重试前的等待时间。</translation>
    </message>
    <message>
        <source>Backoff, ms</source>
        <translation>退避（毫秒）</translation>
    </message>
    <message>
        <source>Multiplies the wait for each further retry.</source>
        <translation>每多重试一次，等待时间乘以此数。</translation>
    </message>
    <message>
        <source>Backoff factor</source>
        <translation>退避倍数</translation>
    </message>
    <message>
        <source>The longest wait before a retry.</source>
        <translation>重试前最长的等待时间。</translation>
    </message>
    <message>
        <source>Longest backoff, ms</source>
        <translation>最长退避（毫秒）</translation>
    </message>
    <message>
        <source>The share of a wait that chance may take off.</source>
        <translation>等待时间可被随机缩短的比例。</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>抖动</translation>
    </message>
    <message>
        <source>Whether a retry keeps its place in the line.</source>
        <translation>重试是否保留在队列中的位置。</translation>
    </message>
    <message>
        <source>Place of a retry</source>
        <translation>重试位置</translation>
    </message>
    <message>
        <source>How long a task may stay queued. 0: no limit.</source>
        <translation>任务最多可排队多久。0 表示不限。</translation>
    </message>
    <message>
        <source>Time to live, ms</source>
        <translation>存活时间（毫秒）</translation>
    </message>
    <message>
        <source>Higher runs first.</source>
        <translation>数值大的先运行。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>How many attempts may run at once.</source>
        <translation>最多可同时运行几次尝试。</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>并发数</translation>
    </message>
    <message>
        <source>Nothing starts while the queue is paused.</source>
        <translation>队列暂停期间不启动任何任务。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>A new task drops the waiting tasks for its windows.</source>
        <translation>新任务会丢弃在同一窗口上等待的任务。</translation>
    </message>
    <message>
        <source>Supersede</source>
        <translation>取代旧任务</translation>
    </message>
    <message>
        <source>How many tasks may be queued beyond the free slots. 0: no limit.</source>
        <translation>除空闲名额外最多可排队的任务数。0 表示不限。</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Which task a full queue drops.</source>
        <translation>队列已满时丢弃哪个任务。</translation>
    </message>
    <message>
        <source>Overflow</source>
        <translation>溢出处理</translation>
    </message>
    <message>
        <source>The least time between two starts.</source>
        <translation>两次启动之间的最短时间。</translation>
    </message>
    <message>
        <source>Gap, ms</source>
        <translation>间隔（毫秒）</translation>
    </message>
    <message>
        <source>How many failures in a row open the breaker. 0: off.</source>
        <translation>连续失败几次后熔断。0 表示不熔断。</translation>
    </message>
    <message>
        <source>Breaker failures</source>
        <translation>熔断阈值</translation>
    </message>
    <message>
        <source>How long the breaker stays open.</source>
        <translation>熔断持续多久。</translation>
    </message>
    <message>
        <source>Cool-down, ms</source>
        <translation>冷却（毫秒）</translation>
    </message>
    <message>
        <source>How long a call takes: one time, a list with one for each attempt, or a range.</source>
        <translation>调用的耗时：一个时间、按各次尝试排列的列表，或一个范围。</translation>
    </message>
    <message>
        <source>Latency, ms</source>
        <translation>延迟（毫秒）</translation>
    </message>
    <message>
        <source>The chance of an error.</source>
        <translation>调用出错的概率。</translation>
    </message>
    <message>
        <source>Chance of an error</source>
        <translation>出错概率</translation>
    </message>
    <message>
        <source>The chance of no answer.</source>
        <translation>调用没有应答的概率。</translation>
    </message>
    <message>
        <source>Chance of a hang</source>
        <translation>挂起概率</translation>
    </message>
    <message>
        <source>One answer for each attempt, in place of the chances. The last repeats.</source>
        <translation>依次指定每次尝试的应答，代替概率。最后一项会一直重复。</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>应答序列</translation>
    </message>
</context>
<context>
    <name>cue::LoadChart</name>
    <message>
        <source>Failed attempts</source>
        <translation>失败的尝试</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>%L1 in all</source>
        <translation>共 %L1</translation>
    </message>
    <message>
        <source>peak %L1</source>
        <translation>峰值 %L1</translation>
    </message>
</context>
<context>
    <name>cue::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;Built-in Scenario</source>
        <translation>打开内置场景(&amp;B)</translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>最近打开(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>速度(&amp;P)</translation>
    </message>
    <message>
        <source>Stop &amp;At</source>
        <translation>自动停止于(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>队列(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Tasks</source>
        <translation>任务(&amp;T)</translation>
    </message>
    <message>
        <source>Fa&amp;ults</source>
        <translation>故障(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>时间线(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>历史(&amp;H)</translation>
    </message>
    <message>
        <source>Th&amp;eme</source>
        <translation>主题(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>视频墙</translation>
    </message>
    <message>
        <source>Test Bench</source>
        <translation>测试台</translation>
    </message>
    <message>
        <source>Test bench</source>
        <translation>测试台</translation>
    </message>
    <message>
        <source>By Hand</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>&amp;New Test by Hand</source>
        <translation>新建手动测试(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save as Scenario…</source>
        <translation>保存为场景(&amp;S)…</translation>
    </message>
    <message>
        <source>Save R&amp;un…</source>
        <translation>保存运行记录(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Record…</source>
        <translation>持续记录(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>Run the scenario again with the same seed, and with your changes to policy and faults</source>
        <translation>用同一种子重新运行场景，并保留你对策略和故障的更改</translation>
    </message>
    <message>
        <source>Restart with a &amp;New Seed</source>
        <translation>换种子重新开始(&amp;N)</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>换种子</translation>
    </message>
    <message>
        <source>Enter a See&amp;d</source>
        <translation>输入种子(&amp;D)</translation>
    </message>
    <message>
        <source>Stop the &amp;Clock</source>
        <translation>停止时钟(&amp;C)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>&amp;Step to the Next Event</source>
        <translation>单步到下一事件(&amp;S)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Run to the &amp;End</source>
        <translation>运行到结束(&amp;E)</translation>
    </message>
    <message>
        <source>To End</source>
        <translation>到结束</translation>
    </message>
    <message>
        <source>A &amp;Failure</source>
        <translation>失败(&amp;F)</translation>
    </message>
    <message>
        <source>A &amp;Time-out</source>
        <translation>超时(&amp;T)</translation>
    </message>
    <message>
        <source>A &amp;Retry</source>
        <translation>重试(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;weep…</source>
        <translation>参数扫描(&amp;W)…</translation>
    </message>
    <message>
        <source>Stand &amp;In for the Plugin</source>
        <translation>充当插件替身(&amp;I)</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>插件替身</translation>
    </message>
    <message>
        <source>Answer web pages in place of the WebControl plugin</source>
        <translation>代替 WebControl 插件应答网页</translation>
    </message>
    <message>
        <source>Ra&amp;ise the Limit</source>
        <translation>增加并发数(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Lower the Limit</source>
        <translation>减少并发数(&amp;L)</translation>
    </message>
    <message>
        <source>P&amp;olicy…</source>
        <translation>策略(&amp;O)…</translation>
    </message>
    <message>
        <source>E&amp;xpectations</source>
        <translation>预期(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Testing by Hand</source>
        <translation>手动测试指南(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;About Cuewatch</source>
        <translation>关于 Cuewatch(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>● Recording</source>
        <translation>● 记录中</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Keep %L1 Ended Tasks</source>
        <translation>保留 %L1 个已结束的任务</translation>
    </message>
    <message>
        <source>No tasks yet. Double-click a camera to play it.</source>
        <translation>还没有任务。双击摄像机即可播放。</translation>
    </message>
    <message>
        <source>No calls yet. Open your page, or the example page.</source>
        <translation>还没有调用。请打开你的网页或示例页面。</translation>
    </message>
    <message>
        <source>No tasks yet. Move the slider on.</source>
        <translation>还没有任务。请向右拖动滑块。</translation>
    </message>
    <message>
        <source>Real cameras</source>
        <translation>真实摄像机</translation>
    </message>
    <message>
        <source>Testing by Hand</source>
        <translation>手动测试指南</translation>
    </message>
    <message>
        <source>1. Choose File &gt; New Test by Hand. The clock is stopped.
2. Let init succeed (Ctrl+1), and double-click a camera.
3. Answer each call with Ctrl+1 to Ctrl+4, or press F10 to let it time out.
4. A call that timed out stays in the list. Select it to answer it late.
5. Choose File &gt; Save as Scenario. &quot;cuewatch-cli run&quot; does it all again.</source>
        <translation>1. 选择“文件 &gt; 新建手动测试”，此时时钟是停止的。
2. 让初始化成功（Ctrl+1），再双击一台摄像机。
3. 用 Ctrl+1 至 Ctrl+4 应答每次调用，或按 F10 让它超时。
4. 超时的调用仍留在列表中，选中它即可给出迟到的应答。
5. 选择“文件 &gt; 保存为场景”，之后可用“cuewatch-cli run”完整重放。</translation>
    </message>
    <message>
        <source>About Cuewatch</source>
        <translation>关于 Cuewatch</translation>
    </message>
    <message>
        <source>Cuewatch %1

A task queue for slow, unreliable video controls, and its live monitor.

The Chinese translation is model-written.</source>
        <translation>Cuewatch %1

面向缓慢、不可靠视频控件的任务队列及其实时监视器。

中文翻译由模型撰写。</translation>
    </message>
    <message>
        <source>Lar&amp;ge Wall</source>
        <translation>放大视频墙(&amp;G)</translation>
    </message>
    <message>
        <source>This is one run of the sweep.</source>
        <translation>这是参数扫描中的一次运行。</translation>
    </message>
</context>
<context>
    <name>cue::Mistake</name>
    <message>
        <source>A start before init</source>
        <translation>未初始化就播放</translation>
    </message>
    <message>
        <source>Hold every call behind a gate that opens when init answers with code 0. No fixed delay is long enough on every machine.</source>
        <translation>先拦住所有调用，等初始化返回代码 0 后再放行。任何固定延时都无法保证在每台机器上都够用。</translation>
    </message>
    <message>
        <source>Closing while opening</source>
        <translation>打开途中关闭</translation>
    </message>
    <message>
        <source>Queue the calls for each window, and send the stop only when the start has been answered.</source>
        <translation>按窗口给调用排队，等播放得到应答后再发送停止。</translation>
    </message>
    <message>
        <source>A stale retry</source>
        <translation>过时的重试</translation>
    </message>
    <message>
        <source>Retry before any later call for the same window, or drop the retry when a newer call takes the window.</source>
        <translation>在同一窗口的后续调用之前重试；若窗口已被新的调用占用，则放弃重试。</translation>
    </message>
    <message>
        <source>One camera in two windows</source>
        <translation>一台摄像机占用两个窗口</translation>
    </message>
    <message>
        <source>Choose the window in the page, and give every attempt that wndId.</source>
        <translation>由网页选定窗口，并让每次尝试都带上该 wndId。</translation>
    </message>
    <message>
        <source>Retrying what cannot succeed</source>
        <translation>重试注定失败的调用</translation>
    </message>
    <message>
        <source>Retry only silences, code -1 and push 769. A code such as 264 says that the call itself is wrong.</source>
        <translation>只重试无应答、代码 -1 和推送 769。264 之类的代码表示调用本身有误。</translation>
    </message>
    <message>
        <source>Tearing down too early</source>
        <translation>过早销毁</translation>
    </message>
    <message>
        <source>Wait for the promise of JS_CreateWnd before calling JS_DestroyWnd.</source>
        <translation>等 JS_CreateWnd 的 Promise 完成后再调用 JS_DestroyWnd。</translation>
    </message>
</context>
<context>
    <name>cue::MonitorWidget</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>A task must meet every term: a word, &quot;a phrase&quot;, #12, state:failed,
camera:door, window:2 or kind:play. A minus in front turns a term round.</source>
        <translation>任务须满足所有条件：单词、&quot;短语&quot;、#12、state:failed、
camera:door、window:2 或 kind:play。条件前加减号表示排除。</translation>
    </message>
    <message>
        <source>Filter: door  state:failed  camera:yard  -close</source>
        <translation>筛选：door  state:failed  camera:yard  -close</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Filter by state</source>
        <translation>按状态筛选</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Chart of waiting tasks, running tasks and failed attempts</source>
        <translation>等待中任务、运行中任务和失败尝试的图表</translation>
    </message>
    <message>
        <source>Filtering and sorting…</source>
        <translation>正在筛选和排序…</translation>
    </message>
    <message>
        <source>No task matches the filter.
Change it, or press %1 to show all tasks.</source>
        <translation>没有符合筛选条件的任务。
请修改条件，或按 %1 显示所有任务。</translation>
    </message>
    <message>
        <source>No tasks yet.
Submit one, and it appears here.</source>
        <translation>还没有任务。
提交后就会显示在这里。</translation>
    </message>
    <message>
        <source>%L1 of %L2 shown</source>
        <translation>显示 %L1 个，共 %L2 个</translation>
    </message>
    <message>
        <source>View frozen</source>
        <translation>视图已冻结</translation>
    </message>
    <message>
        <source>%L1 selected</source>
        <translation>已选 %L1 个</translation>
    </message>
    <message>
        <source>%L1 older not kept</source>
        <translation>%L1 个较早的未保留</translation>
    </message>
    <message>
        <source>%L1 tasks/s</source>
        <translation>每秒 %L1 个任务</translation>
    </message>
    <message>
        <source>wait p95 %1</source>
        <translation>等待 p95 %1</translation>
    </message>
    <message>
        <source>attempt p95 %1</source>
        <translation>尝试 p95 %1</translation>
    </message>
</context>
<context>
    <name>cue::OutputFile</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
</context>
<context>
    <name>cue::PlaybackBar</name>
    <message>
        <source>Recorded run at</source>
        <translation>回放位置</translation>
    </message>
    <message>
        <source>Moment of the recorded run</source>
        <translation>运行记录中的时刻</translation>
    </message>
</context>
<context>
    <name>cue::PolicyPanel</name>
    <message>
        <source>What the settings are for</source>
        <translation>设置的适用对象</translation>
    </message>
    <message>
        <source>Every task</source>
        <translation>所有任务</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Closes</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Batch plays</source>
        <translation>批量播放</translation>
    </message>
    <message>
        <source>Batch closes</source>
        <translation>批量关闭</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Init</source>
        <translation>初始化</translation>
    </message>
    <message>
        <source>The queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>A change applies at once, to tasks already submitted too.</source>
        <translation>更改立即生效，也适用于已提交的任务。</translation>
    </message>
    <message>
        <source>A change applies from the next init on.</source>
        <translation>更改从下一次初始化起生效。</translation>
    </message>
    <message>
        <source>A change reaches new tasks. Those already submitted keep their policy.</source>
        <translation>更改只对新任务生效，已提交的任务沿用原策略。</translation>
    </message>
</context>
<context>
    <name>cue::QueueBanner</name>
    <message>
        <source>no reason given</source>
        <translation>原因不明</translation>
    </message>
    <message>
        <source>try %1 of %2</source>
        <translation>第 %1/%2 次尝试</translation>
    </message>
    <message>
        <source>try %1</source>
        <translation>第 %1 次尝试</translation>
    </message>
    <message>
        <source>Init has not been asked for.</source>
        <translation>尚未请求初始化。</translation>
    </message>
    <message>
        <source>Init failed on %1: %2.</source>
        <translation>初始化失败（%1）：%2。</translation>
    </message>
    <message>
        <source>Init failed on %1: %2. Next try in %3.</source>
        <translation>初始化失败（%1）：%2。%3后重试。</translation>
    </message>
    <message>
        <source>Initialising (%1).</source>
        <translation>正在初始化（%1）。</translation>
    </message>
    <message>
        <source>Initialising (%1), after: %2.</source>
        <translation>正在初始化（%1），上次：%2。</translation>
    </message>
    <message>
        <source>1 task is waiting.</source>
        <translation>1 个任务在等待。</translation>
    </message>
    <message>
        <source>%L1 tasks are waiting.</source>
        <translation>%L1 个任务在等待。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>The queue is paused.</source>
        <translation>队列已暂停。</translation>
    </message>
    <message>
        <source>Too many failures in a row: the breaker lets nothing start for %1.</source>
        <translation>连续失败过多，已熔断：%1内不启动任何任务。</translation>
    </message>
    <message>
        <source>The breaker lets one attempt try alone; its success ends that.</source>
        <translation>熔断器只放行一次试探，成功后即恢复。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Joins two sentences.</extracomment>
        <translation>%1%2</translation>
    </message>
</context>
<context>
    <name>cue::RecordingReader</name>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>%1 ends early: its program was stopped or is still running, or the disk was full. The run is shown up to its last whole line.</source>
        <translation>%1 不完整：写入它的程序被中止或仍在运行，也可能是磁盘已满。仅显示到最后一个完整的行。</translation>
    </message>
    <message>
        <source>this line is longer than %1 MiB</source>
        <translation>此行超过 %1 MiB</translation>
    </message>
    <message>
        <source>a recording may have at most %L1 lines</source>
        <translation>运行记录最多只能有 %L1 行</translation>
    </message>
    <message>
        <source>a recording may have at most %L1 tasks</source>
        <translation>运行记录最多只能有 %L1 个任务</translation>
    </message>
    <message>
        <source>this file is in UTF-16; save it as UTF-8</source>
        <translation>此文件是 UTF-16 编码，请另存为 UTF-8</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
</context>
<context>
    <name>cue::RowExporter</name>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>Export Shown Rows</source>
        <translation>导出显示的行</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Export Trace</source>
        <translation>导出跟踪文件</translation>
    </message>
    <message>
        <source>Chrome traces (*.json)</source>
        <translation>Chrome 跟踪文件 (*.json)</translation>
    </message>
    <message>
        <source>Copying rows…</source>
        <translation>正在复制行…</translation>
    </message>
</context>
<context>
    <name>cue::Run</name>
    <message>
        <source>the run was stopped after %L1 tries of init</source>
        <translation>初始化已尝试 %L1 次，运行被中止</translation>
    </message>
    <message>
        <source>the run was stopped at the limit of %L1 attempts</source>
        <translation>已达 %L1 次尝试的上限，运行被中止</translation>
    </message>
    <message>
        <source>the run was stopped at the limit of %L1 ms</source>
        <translation>已达 %L1 毫秒的上限，运行被中止</translation>
    </message>
</context>
<context>
    <name>cue::RunControls</name>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>并发数</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Press Enter to restart with this seed</source>
        <translation>按 Enter 用此种子重新开始</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>real time</source>
        <translation>真实时间</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>回放</translation>
    </message>
</context>
<context>
    <name>cue::Scenario</name>
    <message>
        <source>An alarm during start-up</source>
        <translation>启动期间的报警</translation>
    </message>
    <message>
        <source>A customer walks in while the control is still initialising. The play waits at the gate, and is not lost.</source>
        <translation>控件还在初始化时，有顾客进店。播放任务在闸门前等待，不会丢失。</translation>
    </message>
    <message>
        <source>A busy shop day</source>
        <translation>门店繁忙的一天</translation>
    </message>
    <message>
        <source>Twelve hours of alarms and camera tours on nine windows, with a flaky yard camera and two outages. Speed the clock up, or run it to the end.</source>
        <translation>九个窗口上十二小时的报警和轮巡，后院摄像机时好时坏，另有两次中断。可以调快时钟，或直接运行到结束。</translation>
    </message>
    <message>
        <source>A wall of real video</source>
        <translation>真实视频墙</translation>
    </message>
    <message>
        <source>The WebControl queue over four built-in clips, which are decoded as a camera&apos;s stream would be. Closes fail 60 % of the time.</source>
        <translation>用 WebControl 队列播放四段内置视频，解码方式与摄像机码流相同。关闭有 60% 的概率失败。</translation>
    </message>
    <message>
        <source>Concurrency controller</source>
        <translation>并发控制器</translation>
    </message>
    <message>
        <source>Ten tasks of 0 to 9 seconds share three slots, and one more joins later. One fails, which stops nothing, and idle comes after the last.</source>
        <translation>十个耗时 0 至 9 秒的任务共用三个并发名额，稍后再加入一个。其中一个失败，但不影响其余任务；全部结束后队列才空闲。</translation>
    </message>
    <message>
        <source>A dropped connection</source>
        <translation>连接断开</translation>
    </message>
    <message>
        <source>The connection goes with a call in flight. Init starts afresh, the lost call is retried, and repairs put the wall back.</source>
        <translation>调用途中连接断开。随后重新初始化，重试丢失的调用，并由修复任务恢复视频墙。</translation>
    </message>
    <message>
        <source>An empty wall</source>
        <translation>空白视频墙</translation>
    </message>
    <message>
        <source>Nothing happens until you play a camera. Turn on Answer by Hand to decide how each call goes.</source>
        <translation>播放一台摄像机即可开始。开启“手动应答”，可决定每次调用的结果。</translation>
    </message>
    <message>
        <source>Expiring cache</source>
        <translation>会过期的缓存</translation>
    </message>
    <message>
        <source>Capacity, expiry and supersede make the waiting tasks an LRU cache: three may wait, for 3 s after their last touch.</source>
        <translation>容量、过期和取代让等待中的任务成为 LRU 缓存：最多三个任务等待，自最后一次续期起保留 3 秒。</translation>
    </message>
    <message>
        <source>A ghost video</source>
        <translation>幽灵视频</translation>
    </message>
    <message>
        <source>The first attempt of a play times out, and lands after the window has been closed. A repair closes it again.</source>
        <translation>播放的首次尝试超时，却在窗口关闭之后才生效。修复任务会再次关闭该窗口。</translation>
    </message>
    <message>
        <source>A retry storm</source>
        <translation>重试风暴</translation>
    </message>
    <message>
        <source>After 3 s the platform falls ill for 12 s, and most calls fail, hang or land late. Retries back off, and the backlog drains.</source>
        <translation>3 秒后平台异常 12 秒，多数调用失败、挂起或迟到。重试逐步退避，积压的任务最终清空。</translation>
    </message>
    <message>
        <source>Stand-in for the plugin</source>
        <translation>插件替身</translation>
    </message>
    <message>
        <source>A control that takes 1.5 s to initialise, for a web page to talk to.</source>
        <translation>一个初始化需要 1.5 秒的控件，供网页调用。</translation>
    </message>
    <message>
        <source>The WebControl queue</source>
        <translation>WebControl 队列</translation>
    </message>
    <message>
        <source>One call at a time, a time-out of 1 s, and 5 retries that run next. Closes fail 60 % of the time, and a batch close is not retried.</source>
        <translation>一次只发一个调用，1 秒超时，失败后优先重试，最多 5 次。关闭有 60% 的概率失败，批量关闭不重试。</translation>
    </message>
</context>
<context>
    <name>cue::SettingsForm</name>
    <message>
        <source>Not changed: %1.</source>
        <translation>未更改：%1。</translation>
    </message>
    <message>
        <source>%1 (inherited)</source>
        <translation>%1（继承）</translation>
    </message>
    <message>
        <source>such as: fail, hang, ok</source>
        <translation>例如：fail, hang, ok</translation>
    </message>
</context>
<context>
    <name>cue::StandIn</name>
    <message>
        <source>There is no such page.</source>
        <translation>页面不存在。</translation>
    </message>
    <message>
        <source>Pages can only be read.</source>
        <translation>页面只能读取。</translation>
    </message>
    <message>
        <source>the page has gone</source>
        <translation>网页已离开</translation>
    </message>
    <message>
        <source>the connection was lost</source>
        <translation>连接已断开</translation>
    </message>
    <message>
        <source>The stand-in has finished.</source>
        <translation>插件替身已结束。</translation>
    </message>
    <message>
        <source>the stand-in has stopped</source>
        <translation>插件替身已停止</translation>
    </message>
</context>
<context>
    <name>cue::StandInControls</name>
    <message>
        <source>Open the Example Page</source>
        <translation>打开示例页面</translation>
    </message>
    <message>
        <source>Allow This Origin</source>
        <translation>允许此来源</translation>
    </message>
    <message>
        <source>Pages from %1 are now let in. Reload the page.</source>
        <translation>已允许来自 %1 的网页，请刷新该网页。</translation>
    </message>
    <message>
        <source>This build has no stand-in. Build it again with Qt WebSockets and OpenSSL (Debian: qt6-websockets-dev, libssl-dev).</source>
        <translation>此版本不含插件替身。请安装 Qt WebSockets 和 OpenSSL 后重新构建（Debian：qt6-websockets-dev、libssl-dev）。</translation>
    </message>
    <message>
        <source>A page from %1 was turned away.</source>
        <translation>已拒绝来自 %1 的网页。</translation>
    </message>
    <message>
        <source>Standing in for the plugin on 127.0.0.1:%1. Pages connected: %2.</source>
        <translation>插件替身正在监听 127.0.0.1:%1，已连接 %2 个网页。</translation>
    </message>
</context>
<context>
    <name>cue::StreamControl</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>unknown camera &quot;%1&quot;: give it a URL or a file</source>
        <translation>未知的摄像机“%1”：请为它指定 URL 或文件</translation>
    </message>
</context>
<context>
    <name>cue::Sweep</name>
    <message>
        <source>the first seed must be 0 or more, and the last no smaller</source>
        <translation>起始种子不能小于 0，结束种子不能小于起始种子</translation>
    </message>
    <message>
        <source>a sweep needs the simulated control, not real streams</source>
        <translation>参数扫描只能用于模拟控件，不能用于真实视频流</translation>
    </message>
    <message>
        <source>too many combinations: the limit is %L1</source>
        <translation>组合过多：上限为 %L1</translation>
    </message>
    <message>
        <source>%1 must be varied once, with all its values</source>
        <translation>%1 只能指定一次，请一并列出它的所有取值</translation>
    </message>
    <message>
        <source>too many runs: the limit is %L1</source>
        <translation>运行次数过多：上限为 %L1</translation>
    </message>
</context>
<context>
    <name>cue::SweepDialog</name>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>&amp;Vary:</source>
        <translation>参数一(&amp;V)：</translation>
    </message>
    <message>
        <source>Values to try</source>
        <translation>要尝试的取值</translation>
    </message>
    <message>
        <source>Values, with commas between them</source>
        <translation>取值，用英文逗号分隔</translation>
    </message>
    <message>
        <source>&amp;And:</source>
        <translation>参数二(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Seeds:</source>
        <translation>种子(&amp;S)：</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Last seed</source>
        <translation>结束种子</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Share of tasks that fail</source>
        <translation>任务失败率</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Ranges are 95 % confidence intervals. Click a seed to watch that run.</source>
        <translation>范围为 95% 置信区间。单击种子可查看该次运行。</translation>
    </message>
    <message>
        <source>Sweep: %1</source>
        <translation>参数扫描：%1</translation>
    </message>
    <message>
        <source>Sweeping…</source>
        <translation>正在扫描…</translation>
    </message>
    <message>
        <source>Tasks that fail</source>
        <translation>任务失败率</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>Time, p50</source>
        <translation>用时 p50</translation>
    </message>
    <message>
        <source>Time, p95</source>
        <translation>用时 p95</translation>
    </message>
    <message>
        <source>Runs that miss
an expectation</source>
        <translation>未满足预期
的运行</translation>
    </message>
    <message>
        <source>First seed with
a failed task</source>
        <translation>首个有任务
失败的种子</translation>
    </message>
    <message>
        <source>First seed that
misses one</source>
        <translation>首个未满足
预期的种子</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>种子 %1</translation>
    </message>
</context>
<context>
    <name>cue::SweepPlot</name>
    <message>
        <source>Choose what to vary, and press Run.</source>
        <translation>选择要扫描的参数，然后按“运行”。</translation>
    </message>
    <message>
        <source>Tasks that fail</source>
        <translation>任务失败率</translation>
    </message>
</context>
<context>
    <name>cue::TaskFilter</name>
    <message>
        <source>Only the first %1 terms of the filter count.</source>
        <translation>只有前 %1 个筛选条件有效。</translation>
    </message>
    <message>
        <source>There is no state &quot;%1&quot;. Use one of: %2.</source>
        <translation>没有“%1”这个状态。可用的有：%2。</translation>
    </message>
</context>
<context>
    <name>cue::TaskTableModel</name>
    <message>
        <source>Keys</source>
        <translation>键</translation>
    </message>
    <message>
        <source>submitted at %1</source>
        <translation>提交于 %1</translation>
    </message>
    <message>
        <source>started at %1</source>
        <translation>开始于 %1</translation>
    </message>
    <message>
        <source>ended at %1</source>
        <translation>结束于 %1</translation>
    </message>
    <message>
        <source>has a warning</source>
        <translation>有警告</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>提交时刻</translation>
    </message>
    <message>
        <source>Waited</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Hollow: waiting. Solid: an attempt. Diamond: a late answer.
Drag or Shift+wheel to pan, Ctrl+wheel to zoom, click to sort by start.</source>
        <translation>空心：等待。实心：一次尝试。菱形：迟到的应答。
拖动或 Shift+滚轮平移，Ctrl+滚轮缩放，单击按开始时间排序。</translation>
    </message>
</context>
<context>
    <name>cue::Tile</name>
    <message>
        <source>should be empty</source>
        <translation>应为空闲</translation>
    </message>
    <message>
        <source>should show %1</source>
        <translation>应显示 %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>no signal</source>
        <translation>无信号</translation>
    </message>
</context>
<context>
    <name>cue::TraceWriter</name>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Late answer: %1</source>
        <translation>迟到的应答：%1</translation>
    </message>
    <message>
        <source>Slot %1</source>
        <translation>名额 %1</translation>
    </message>
    <message>
        <source>Gate: %1</source>
        <translation>闸门：%1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>已继续</translation>
    </message>
    <message>
        <source>Breaker: %1</source>
        <translation>熔断器：%1</translation>
    </message>
</context>
<context>
    <name>cue::ViewBinder</name>
    <message>
        <source>&amp;Descending</source>
        <translation>降序(&amp;D)</translation>
    </message>
</context>
<context>
    <name>cue::WallPanel</name>
    <message>
        <source>Wall</source>
        <translation>视频墙</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>摄像机</translation>
    </message>
    <message>
        <source>Double-click a camera to play it, or drag it onto a window</source>
        <translation>双击摄像机即可播放，也可把它拖到窗口上</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Play the selected camera, in the selected window or a free one</source>
        <translation>在所选窗口或空闲窗口中播放所选摄像机</translation>
    </message>
    <message>
        <source>Play as a &amp;Batch</source>
        <translation>批量播放(&amp;B)</translation>
    </message>
    <message>
        <source>Play Batch</source>
        <translation>批量播放</translation>
    </message>
    <message>
        <source>Play the selected cameras, or all, with one call</source>
        <translation>用一次调用播放所选摄像机，未选则播放全部</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>关闭(&amp;L)</translation>
    </message>
    <message>
        <source>Close the selected windows, or else the selected cameras</source>
        <translation>关闭所选窗口，未选窗口则关闭所选摄像机</translation>
    </message>
    <message>
        <source>Close as a Batc&amp;h</source>
        <translation>批量关闭(&amp;H)</translation>
    </message>
    <message>
        <source>Close Batch</source>
        <translation>批量关闭</translation>
    </message>
    <message>
        <source>Close the selected windows, or all, as one task</source>
        <translation>用一个任务关闭所选窗口，未选则关闭全部</translation>
    </message>
    <message>
        <source>A&amp;dd Camera…</source>
        <translation>添加摄像机(&amp;D)…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>&amp;Edit Camera…</source>
        <translation>编辑摄像机(&amp;E)…</translation>
    </message>
    <message>
        <source>Stream &amp;Statistics</source>
        <translation>码流统计(&amp;S)</translation>
    </message>
    <message>
        <source>La&amp;yout</source>
        <translation>布局(&amp;Y)</translation>
    </message>
</context>
<context>
    <name>cue::WallWidget</name>
    <message>
        <source>Window %1 is empty</source>
        <translation>窗口 %1 空闲</translation>
    </message>
    <message>
        <source>Window %1 shows %2</source>
        <translation>窗口 %1 正在显示 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>first frame %1 ms
%2×%3, %4 fps</source>
        <translation>首帧 %1 毫秒
%2×%3，%4 fps</translation>
    </message>
</context>
<context>
    <name>cue::Wording</name>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation>重试中</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>已丢弃</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>出错</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>Aborted</source>
        <translation>已中止</translation>
    </message>
    <message>
        <source>repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>%1, after: %2</source>
        <translation>%1，上次：%2</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>refused: %1</source>
        <translation>被拒绝：%1</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>an error with no text</source>
        <translation>出错，但没有说明</translation>
    </message>
    <message>
        <source>before it started</source>
        <translation>尚未开始时</translation>
    </message>
    <message>
        <source>after it started</source>
        <translation>开始之后</translation>
    </message>
    <message>
        <source>by a late answer</source>
        <translation>来自迟到的应答</translation>
    </message>
    <message>
        <source>on try %1</source>
        <translation>经 %1 次尝试</translation>
    </message>
    <message>
        <source>nothing to do</source>
        <translation>无需操作</translation>
    </message>
    <message>
        <source>expired while queued</source>
        <translation>排队时过期</translation>
    </message>
    <message>
        <source>the queue was full</source>
        <translation>队列已满</translation>
    </message>
    <message>
        <source>superseded by a newer task</source>
        <translation>被新任务取代</translation>
    </message>
    <message>
        <source>times out in %1</source>
        <translation>%1后超时</translation>
    </message>
    <message>
        <source>up to the caller</source>
        <translation>由调用方决定</translation>
    </message>
    <message>
        <source>next in %1</source>
        <translation>%1后重试</translation>
    </message>
    <message>
        <source>waiting for init</source>
        <translation>等待初始化</translation>
    </message>
    <message>
        <source>init has failed</source>
        <translation>初始化已失败</translation>
    </message>
    <message>
        <source>the queue is paused</source>
        <translation>队列已暂停</translation>
    </message>
    <message>
        <source>behind #%1</source>
        <translation>排在 #%1 之后</translation>
    </message>
    <message>
        <source>breaker open for %1</source>
        <translation>熔断中，还剩 %1</translation>
    </message>
    <message>
        <source>waiting for the breaker&apos;s trial</source>
        <translation>等待熔断器试探</translation>
    </message>
    <message>
        <source>waiting for a slot</source>
        <translation>等待并发名额</translation>
    </message>
    <message>
        <source>gap between starts, %1</source>
        <translation>启动间隔，还剩 %1</translation>
    </message>
    <message>
        <source>about to start</source>
        <translation>即将开始</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 微秒</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分</translation>
    </message>
</context>
<context>
    <name>cue::format::InputError</name>
    <message>
        <source>a name with letters outside ASCII needs quotes, as in [cameras.&quot;门口&quot;]</source>
        <translation>含非 ASCII 字符的名称需要加引号，如 [cameras.&quot;门口&quot;]</translation>
    </message>
    <message>
        <source>too many dotted keys: the limit is %L1</source>
        <translation>带点的键过多：上限为 %L1</translation>
    </message>
    <message>
        <source>too many values: the limit is %L1</source>
        <translation>值过多：上限为 %L1</translation>
    </message>
    <message>
        <source>nested too deeply: the limit is %1 levels</source>
        <translation>嵌套过深：上限为 %1 层</translation>
    </message>
    <message>
        <source>the file is too large: the limit is %1 MiB</source>
        <translation>文件过大：上限为 %1 MiB</translation>
    </message>
    <message>
        <source>this is not Unicode text; save the file as UTF-8</source>
        <translation>这不是 Unicode 文本，请把文件另存为 UTF-8</translation>
    </message>
    <message>
        <source>&quot;backend&quot;: this build has no real streams; build it again with FFmpeg (Debian: libavformat-dev, libavcodec-dev, libswscale-dev)</source>
        <translation>&quot;backend&quot;：此版本不支持真实视频流；请安装 FFmpeg 后重新构建（Debian：libavformat-dev、libavcodec-dev、libswscale-dev）</translation>
    </message>
    <message>
        <source>reading was cancelled</source>
        <translation>读取已取消</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>no such file or built-in scenario; the built-in ones are %1</source>
        <translation>没有这个文件或内置场景；内置场景有 %1</translation>
    </message>
    <message>
        <source>&quot;layout&quot; may have %1 windows at most with real streams</source>
        <translation>使用真实视频流时，&quot;layout&quot; 最多只能有 %1 个窗口</translation>
    </message>
    <message>
        <source>a list of tables, or [[step]] tables</source>
        <translation>表的列表，或多个 [[step]] 表</translation>
    </message>
    <message>
        <source>a step needs &quot;do&quot;: one of %1</source>
        <translation>步骤需要 &quot;do&quot;，取值为 %1 之一</translation>
    </message>
    <message>
        <source>a list of at least one</source>
        <translation>至少有一项的列表</translation>
    </message>
    <message>
        <source>&quot;window&quot; or &quot;camera&quot;</source>
        <translation>&quot;window&quot; 或 &quot;camera&quot;</translation>
    </message>
    <message>
        <source>give %1 or %2, not both</source>
        <translation>%1 和 %2 只能指定一个</translation>
    </message>
    <message>
        <source>&quot;windows&quot; must have a different window for each camera</source>
        <translation>&quot;windows&quot; 必须为每台摄像机指定不同的窗口</translation>
    </message>
    <message>
        <source>a camera&apos;s name</source>
        <translation>摄像机名称</translation>
    </message>
    <message>
        <source>camera %1 needs a &quot;url&quot; in [%2]</source>
        <translation>摄像机 %1 需要在 [%2] 中指定 &quot;url&quot;</translation>
    </message>
    <message>
        <source>&quot;every_ms&quot; puts the last copy past the limit of %1 ms</source>
        <translation>&quot;every_ms&quot; 使最后一次重复超出了 %1 毫秒的上限</translation>
    </message>
    <message>
        <source>&quot;name&quot; must be unique, and %1 is taken</source>
        <translation>&quot;name&quot; 不能重复，%1 已被使用</translation>
    </message>
    <message>
        <source>too many tasks: the limit is %L1</source>
        <translation>任务过多：上限为 %L1</translation>
    </message>
    <message>
        <source>too many windows and keys in all: the limit is %L1</source>
        <translation>窗口和键的总数过多：上限为 %L1</translation>
    </message>
    <message>
        <source>&quot;retries&quot; would make too many attempts: the limit is %L1 in a run</source>
        <translation>&quot;retries&quot; 会产生过多的尝试：每次运行的上限为 %L1</translation>
    </message>
    <message>
        <source>&quot;key&quot; cannot be the back end or a camera&apos;s source</source>
        <translation>&quot;key&quot; 不能是后端或摄像机的视频源</translation>
    </message>
    <message>
        <source>window %1 is outside the %2 layout, whose windows are 1 to %3</source>
        <translation>窗口 %1 不在 %2 布局中，该布局的窗口为 1 至 %3</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>no step has a &quot;name&quot;</source>
        <translation>所有步骤都没有 &quot;name&quot;</translation>
    </message>
    <message>
        <source>the names are %1</source>
        <translation>现有名称为 %1</translation>
    </message>
    <message>
        <source>%1: there is no task named %2; %3</source>
        <translation>%1：没有名为 %2 的任务；%3</translation>
    </message>
    <message>
        <source>a %1 step needs %2</source>
        <translation>%1 步骤需要 %2</translation>
    </message>
    <message>
        <source>a date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>%1 must be %2, not %3</source>
        <translation>%1 必须是%2，而不是 %3</translation>
    </message>
    <message>
        <source>unknown key %1; allowed are %2</source>
        <translation>未知的键 %1；可用的有 %2</translation>
    </message>
    <message>
        <source>unknown key %1 in %2; allowed are %3</source>
        <translation>%2 中有未知的键 %1；可用的有 %3</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值 true 或 false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>介于 %1 和 %2 之间的整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>介于 %1 和 %2 之间的数</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>ROWSxCOLUMNS, from &quot;1x1&quot; to &quot;%1x%1&quot;</source>
        <translation>“行数x列数”，从 &quot;1x1&quot; 到 &quot;%1x%1&quot;</translation>
    </message>
    <message>
        <source>%1 needs a min, and a max that is no smaller</source>
        <translation>%1 需要 min，以及不小于它的 max</translation>
    </message>
    <message>
        <source>a time, a list of times or { min = A, max = B }</source>
        <translation>一个时间、时间列表或 { min = A, max = B }</translation>
    </message>
    <message>
        <source>a table such as { 1 = &quot;door&quot; }</source>
        <translation>形如 { 1 = &quot;door&quot; } 的表</translation>
    </message>
    <message>
        <source>the keys of &quot;wall&quot; are windows, counted from 1, not %1</source>
        <translation>&quot;wall&quot; 的键是从 1 起的窗口号，不能是 %1</translation>
    </message>
    <message>
        <source>&quot;fail&quot; and &quot;hang&quot; may add up to 1 at most</source>
        <translation>&quot;fail&quot; 与 &quot;hang&quot; 之和不能超过 1</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>用方括号括起的列表</translation>
    </message>
    <message>
        <source>a list of at least one answer</source>
        <translation>至少有一个应答的列表</translation>
    </message>
    <message>
        <source>a key and its value must be on one line</source>
        <translation>键和值必须写在同一行</translation>
    </message>
</context>
<context>
    <name>cue::standin::Diagnosis</name>
    <message>
        <source>The page called %1 before init had succeeded, so the call was lost.</source>
        <translation>网页在初始化成功之前调用了 %1，该调用因此丢失。</translation>
    </message>
    <message>
        <source>The page repeated %1 unchanged after code %2, and got that code again.</source>
        <translation>网页收到代码 %2 后原样重发了 %1，又得到同样的代码。</translation>
    </message>
    <message>
        <source>The page retried %1 in window %2 after it had asked for %3 there, so the older camera can replace the newer.</source>
        <translation>网页已在窗口 %2 请求了 %3，之后又在该窗口重试 %1，旧摄像机可能因此顶替新摄像机。</translation>
    </message>
    <message>
        <source>The page asked again for %1 in any free window. It has window %2 already, and now gets window %3 as well.</source>
        <translation>网页再次请求在任意空闲窗口播放 %1。它已占用窗口 %2，现在又占用了窗口 %3。</translation>
    </message>
    <message>
        <source>The page stopped window %1 while its start was unanswered. The start can land after the stop, and leave a ghost video playing.</source>
        <translation>窗口 %1 的播放尚未得到应答，网页就停止了它。播放可能晚于停止生效，留下幽灵视频。</translation>
    </message>
    <message>
        <source>destroyWnd came before createWnd. The client sends createWnd 300 ms late, and that window is then never destroyed.</source>
        <translation>destroyWnd 先于 createWnd 到达。客户端会延迟 300 毫秒发送 createWnd，该窗口此后再也不会被销毁。</translation>
    </message>
</context>
<context>
    <name>cue::standin::Fields</name>
    <message>
        <source>cameraIndexCode is not a camera&apos;s name</source>
        <translation>cameraIndexCode 不是摄像机名称</translation>
    </message>
    <message>
        <source>startTimeStamp is not before endTimeStamp</source>
        <translation>startTimeStamp 不早于 endTimeStamp</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 不是整数</translation>
    </message>
    <message>
        <source>%1 is not a number of seconds</source>
        <translation>%1 不是秒数</translation>
    </message>
    <message>
        <source>%1 is not a JSON object</source>
        <translation>%1 不是 JSON 对象</translation>
    </message>
    <message>
        <source>%1 has more items than any layout has windows</source>
        <translation>%1 的项数超过了任何布局的窗口数</translation>
    </message>
    <message>
        <source>an item of %1 is not an object</source>
        <translation>%1 中有一项不是对象</translation>
    </message>
    <message>
        <source>encryptedFields names too many fields</source>
        <translation>encryptedFields 列出的字段过多</translation>
    </message>
    <message>
        <source>%1 is not encrypted with the key from getRSAPubKey</source>
        <translation>%1 未用 getRSAPubKey 返回的公钥加密</translation>
    </message>
    <message>
        <source>a field</source>
        <translation>某个字段</translation>
    </message>
    <message>
        <source>%1 has the wrong type</source>
        <translation>%1 的类型有误</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>keyLength is neither 1024 nor 2048</source>
        <translation>keyLength 既不是 1024 也不是 2048</translation>
    </message>
    <message>
        <source>there is no such layout</source>
        <translation>没有这种布局</translation>
    </message>
    <message>
        <source>playMode is neither 0 nor 1</source>
        <translation>playMode 既不是 0 也不是 1</translation>
    </message>
    <message>
        <source>list names a window twice</source>
        <translation>list 中有重复的窗口</translation>
    </message>
    <message>
        <source>list is empty</source>
        <translation>list 为空</translation>
    </message>
</context>
<context>
    <name>cue::standin::Journal</name>
    <message>
        <source>%1 Cure: %2</source>
        <translation>%1解决办法：%2</translation>
    </message>
</context>
<context>
    <name>cue::standin::Page</name>
    <message>
        <source>not initialised</source>
        <translation>未初始化</translation>
    </message>
    <message>
        <source>the layout %1 has no window %2</source>
        <translation>布局 %1 中没有窗口 %2</translation>
    </message>
    <message>
        <source>too many calls are unanswered</source>
        <translation>未应答的调用过多</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>网页 %1</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>code %1: %2</source>
        <translation>代码 %1：%2</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>推送</translation>
    </message>
    <message>
        <source>the page undid its init</source>
        <translation>网页已反初始化</translation>
    </message>
    <message>
        <source>no key could be made</source>
        <translation>无法生成密钥</translation>
    </message>
    <message>
        <source>no answer came</source>
        <translation>没有收到应答</translation>
    </message>
    <message>
        <source>the layout has lost the window</source>
        <translation>布局中已没有该窗口</translation>
    </message>
</context>
<context>
    <name>cue::standin::RequestReader</name>
    <message>
        <source>the frame is too long</source>
        <translation>消息帧过长</translation>
    </message>
    <message>
        <source>the frame is not a JSON object</source>
        <translation>消息帧不是 JSON 对象</translation>
    </message>
    <message>
        <source>sequence is not a short text or a number</source>
        <translation>sequence 不是短文本或数字</translation>
    </message>
    <message>
        <source>cmd is missing</source>
        <translation>缺少 cmd</translation>
    </message>
    <message>
        <source>malformed frame</source>
        <translation>消息帧格式有误</translation>
    </message>
    <message>
        <source>Not shown, since it could hold a secret.</source>
        <translation>可能含有机密，不予显示。</translation>
    </message>
    <message>
        <source>the stand-in opens no files</source>
        <translation>插件替身不会打开文件</translation>
    </message>
    <message>
        <source>there is no such function</source>
        <translation>没有这个函数</translation>
    </message>
</context>
<context>
    <name>cue::standin::Server</name>
    <message>
        <source>Cannot listen on 127.0.0.1: %1.</source>
        <translation>无法监听 127.0.0.1：%1。</translation>
    </message>
    <message>
        <source>Port %1 is in use. Stop the program that has it, or choose another.</source>
        <translation>端口 %1 已被占用。请停止占用它的程序，或换一个端口。</translation>
    </message>
    <message>
        <source>Every port from %1 to %2 is in use. Stop a program that has one, or choose another port.</source>
        <translation>端口 %1 至 %2 均已被占用。请停止其中一个程序，或换一个端口。</translation>
    </message>
    <message>
        <source>The request is malformed or too long.</source>
        <translation>请求格式有误或过长。</translation>
    </message>
    <message>
        <source>Use the address 127.0.0.1.</source>
        <translation>请使用地址 127.0.0.1。</translation>
    </message>
    <message>
        <source>This origin has not been allowed.</source>
        <translation>此来源未获允许。</translation>
    </message>
    <message>
        <source>Too many pages</source>
        <translation>网页过多</translation>
    </message>
</context>
<context>
    <name>cue::standin::TaskBook</name>
    <message>
        <source>the page called again before the answer came</source>
        <translation>应答到达之前，网页又发起了调用</translation>
    </message>
</context>
<context>
    <name>cue::streams::Fault</name>
    <message>
        <source>connection refused: nothing listens on that port</source>
        <translation>连接被拒绝：该端口没有服务在监听</translation>
    </message>
    <message>
        <source>host unreachable</source>
        <translation>主机不可达</translation>
    </message>
    <message>
        <source>unknown host: the name could not be looked up</source>
        <translation>未知主机：无法解析该名称</translation>
    </message>
    <message>
        <source>connection lost: the server hung up, or speaks another protocol</source>
        <translation>连接断开：服务器关闭了连接，或使用的是其他协议</translation>
    </message>
    <message>
        <source>wrong password or user name</source>
        <translation>密码或用户名错误</translation>
    </message>
    <message>
        <source>wrong password: it was rejected before, so only a new play sends it again</source>
        <translation>密码错误：此前已被拒绝，重新播放时才会再次发送</translation>
    </message>
    <message>
        <source>access forbidden: this user may not watch, or is locked out</source>
        <translation>禁止访问：该用户没有预览权限，或已被锁定</translation>
    </message>
    <message>
        <source>no such path on the server</source>
        <translation>服务器上没有该路径</translation>
    </message>
    <message>
        <source>too many sessions on the camera</source>
        <translation>摄像机的会话过多</translation>
    </message>
    <message>
        <source>session denied: the server may have too many sessions</source>
        <translation>会话被拒绝：服务器的会话可能过多</translation>
    </message>
    <message>
        <source>server unavailable: it is starting, or has too many sessions</source>
        <translation>服务器不可用：正在启动，或会话过多</translation>
    </message>
    <message>
        <source>the server answered with an error</source>
        <translation>服务器返回了错误</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <translation>无法读取文件</translation>
    </message>
    <message>
        <source>no video in this source</source>
        <translation>此视频源中没有视频</translation>
    </message>
    <message>
        <source>unsupported codec</source>
        <translation>不支持的编码格式</translation>
    </message>
    <message>
        <source>stalled: the server does not answer</source>
        <translation>卡住：服务器没有应答</translation>
    </message>
    <message>
        <source>stalled: the server answered, but no clean frame came</source>
        <translation>卡住：服务器已应答，但没有收到完好的帧</translation>
    </message>
    <message>
        <source>stalled: the frames stopped coming</source>
        <translation>卡住：不再有新的帧</translation>
    </message>
    <message>
        <source>the stream ended</source>
        <translation>视频流已结束</translation>
    </message>
    <message>
        <source>the video decoder could not be loaded: install Cuewatch&apos;s decoder module and FFmpeg&apos;s libraries</source>
        <translation>无法加载视频解码器：请安装 Cuewatch 的解码模块和 FFmpeg 库</translation>
    </message>
    <message>
        <source>the stream failed</source>
        <translation>取流失败</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>out of threads</source>
        <translation>线程已用尽</translation>
    </message>
</context>
<context>
    <name>cue::streams::Location</name>
    <message>
        <source>no password: the variable %1 is not set</source>
        <translation>没有密码：环境变量 %1 未设置</translation>
    </message>
    <message>
        <source>a password needs a user name in the URL, as in rtsp://user@host/</source>
        <translation>使用密码时，URL 中须有用户名，如 rtsp://user@host/</translation>
    </message>
    <message>
        <source>the user name and password are too long for FFmpeg</source>
        <translation>用户名和密码过长，FFmpeg 无法处理</translation>
    </message>
</context>
</TS>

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
    <message>
        <source>Show the pane with the events, the summary and the details</source>
        <translation>显示包含事件、汇总和详情的窗格</translation>
    </message>
    <message>
        <source>&amp;List the Events</source>
        <translation>事件列表(&amp;L)</translation>
    </message>
    <message>
        <source>Show every event of the run, in order</source>
        <translation>按顺序显示本次运行的所有事件</translation>
    </message>
    <message>
        <source>S&amp;ummary</source>
        <translation>汇总(&amp;U)</translation>
    </message>
    <message>
        <source>Count the tasks by camera, kind and error, and list the outages</source>
        <translation>按摄像机、类型和错误统计任务，并列出各次中断</translation>
    </message>
    <message>
        <source>&amp;Previous Event</source>
        <translation>上一个事件(&amp;P)</translation>
    </message>
    <message>
        <source>Show the run one event earlier</source>
        <translation>显示上一个事件时的运行状态</translation>
    </message>
    <message>
        <source>&amp;Next Event</source>
        <translation>下一个事件(&amp;N)</translation>
    </message>
    <message>
        <source>Show the run one event later</source>
        <translation>显示下一个事件时的运行状态</translation>
    </message>
    <message>
        <source>Pre&amp;vious Problem</source>
        <translation>上一个问题(&amp;V)</translation>
    </message>
    <message>
        <source>Go back to the last thing that went wrong</source>
        <translation>回到上一次出问题的地方</translation>
    </message>
    <message>
        <source>Ne&amp;xt Problem</source>
        <translation>下一个问题(&amp;X)</translation>
    </message>
    <message>
        <source>Go to the next thing that went wrong</source>
        <translation>转到下一次出问题的地方</translation>
    </message>
    <message>
        <source>&amp;Back to the Present</source>
        <translation>回到当前(&amp;B)</translation>
    </message>
    <message>
        <source>Show the run as it is now</source>
        <translation>显示运行的当前状态</translation>
    </message>
    <message>
        <source>Copy a&amp;s Report</source>
        <translation>复制为报告(&amp;S)</translation>
    </message>
    <message>
        <source>Copy a report in Markdown, with the stories of the selected or the troubled tasks</source>
        <translation>复制一份 Markdown 报告，其中包含所选任务或问题任务的完整经过</translation>
    </message>
</context>
<context>
    <name>cue::AttachController</name>
    <message>
        <source>&amp;Attach…</source>
        <translation>附加到程序(&amp;A)…</translation>
    </message>
    <message>
        <source>Watch a running program of yours</source>
        <translation>观察你正在运行的程序</translation>
    </message>
    <message>
        <source>The program turned that down: %1.</source>
        <translation>程序拒绝了该操作：%1。</translation>
    </message>
    <message>
        <source>The window fell behind the program, and has caught up. The counts are right, but some tasks may be missing from the table.</source>
        <translation>窗口一度跟不上程序，现已追上。计数是准确的，但表中可能缺少部分任务。</translation>
    </message>
    <message>
        <source>The window did not respond for a while, so the program has stopped all faults and released what was held.</source>
        <translation>窗口有一段时间没有响应，程序已停止所有故障注入，并放行了被拦截的内容。</translation>
    </message>
    <message>
        <source>Waiting for a program called %1 to start.</source>
        <translation>正在等待名为 %1 的程序启动。</translation>
    </message>
    <message>
        <source>Waiting for %1 to answer.</source>
        <translation>正在等待 %1 应答。</translation>
    </message>
    <message>
        <source>Attached to %1. Commands and faults act on the real program.</source>
        <translation>已附加到 %1。命令和故障会作用于真实程序。</translation>
    </message>
    <message>
        <source>Attached to %1, read-only: it has not called Probe::allowControl().</source>
        <translation>已以只读方式附加到 %1：它没有调用 Probe::allowControl()。</translation>
    </message>
    <message>
        <source>%1 has ended. Its unfinished tasks have a warning. The run goes on when it starts again.</source>
        <translation>%1 已退出，其未完成的任务已标上警告。它再次启动后，本次运行会继续。</translation>
    </message>
    <message>
        <source>%1 has crashed or was killed. Its unfinished tasks have a warning. The run goes on when it starts again.</source>
        <translation>%1 已崩溃或被终止，其未完成的任务已标上警告。它再次启动后，本次运行会继续。</translation>
    </message>
    <message>
        <source>Cannot follow %1: %2.</source>
        <translation>无法跟踪 %1：%2。</translation>
    </message>
</context>
<context>
    <name>cue::AttachDialog</name>
    <message>
        <source>Attach to a Program</source>
        <translation>附加到程序</translation>
    </message>
    <message>
        <source>Running programs</source>
        <translation>正在运行的程序</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>启动时间</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>附加</translation>
    </message>
    <message>
        <source>A program of yours appears here once it links Cuewatch::Probe and has these lines:</source>
        <translation>你的程序链接 Cuewatch::Probe 并加入以下代码后，就会显示在这里：</translation>
    </message>
</context>
<context>
    <name>cue::AttachedRun</name>
    <message>
        <source>The program has shown no task yet.</source>
        <translation>该程序还没有任务。</translation>
    </message>
</context>
<context>
    <name>cue::Attachment</name>
    <message>
        <source>The program ended before this task did.</source>
        <translation>此任务结束之前，程序已退出。</translation>
    </message>
    <message>
        <source>The connection to the program was lost before this task ended.</source>
        <translation>此任务结束之前，与程序的连接已断开。</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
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
    <message>
        <source>Stop this work</source>
        <translation>停止此操作</translation>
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
        <source>Attempt</source>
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
    <message>
        <source>Hold every call until you answer it</source>
        <translation>拦截每次调用，直到你应答</translation>
    </message>
    <message>
        <source>Let the selected call succeed</source>
        <translation>让所选调用成功</translation>
    </message>
    <message>
        <source>Answer with an error, after which the task may be retried</source>
        <translation>以错误应答，之后任务可以重试</translation>
    </message>
    <message>
        <source>Answer with an error that no retry can mend</source>
        <translation>以重试也无法解决的错误应答</translation>
    </message>
    <message>
        <source>Give no answer, so that the call times out</source>
        <translation>不作应答，让调用超时</translation>
    </message>
    <message>
        <source>init</source>
        <translation>初始化</translation>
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
    <message>
        <source>What the steps and the table call this camera</source>
        <translation>此摄像机在步骤和表格中的名称</translation>
    </message>
    <message>
        <source>&amp;Group:</source>
        <translation>分组(&amp;G)：</translation>
    </message>
    <message>
        <source>None, or such as its recorder</source>
        <translation>可不填，或填所属录像机等</translation>
    </message>
    <message>
        <source>The cameras of one group share a limit and a breaker. A change reaches new tasks</source>
        <translation>同组的摄像机共用并发数和熔断器。更改只对新任务生效</translation>
    </message>
    <message>
        <source>Where the video comes from: an RTSP or HTTP address, or a video file</source>
        <translation>视频的来源：RTSP 或 HTTP 地址，或视频文件</translation>
    </message>
    <message>
        <source>Choose a video file</source>
        <translation>选择视频文件</translation>
    </message>
    <message>
        <source>The password of the user in the URL</source>
        <translation>URL 中用户的密码</translation>
    </message>
    <message>
        <source>An environment variable that holds the password. Its name is saved with the scenario</source>
        <translation>存放密码的环境变量。变量名会随场景保存</translation>
    </message>
    <message>
        <source>Cer&amp;tificate:</source>
        <translation>证书(&amp;T)：</translation>
    </message>
    <message>
        <source>Any that this computer trusts</source>
        <translation>本机信任的任何证书</translation>
    </message>
    <message>
        <source>The fingerprint of the one certificate to accept. You are asked when the camera is first played.</source>
        <translation>唯一接受的证书的指纹。首次播放该摄像机时会请你确认。</translation>
    </message>
    <message>
        <source>The address of the camera or the recorder</source>
        <translation>摄像机或录像机的地址</translation>
    </message>
    <message>
        <source>The RTSP port of the camera or the recorder</source>
        <translation>摄像机或录像机的 RTSP 端口</translation>
    </message>
    <message>
        <source>The account to log in with</source>
        <translation>用于登录的账号</translation>
    </message>
    <message>
        <source>The channel of a recorder, or 1 for a camera</source>
        <translation>录像机的通道号，摄像机则填 1</translation>
    </message>
    <message>
        <source>A sub stream is smaller, and costs less to decode</source>
        <translation>子码流分辨率较低，解码开销也更小</translation>
    </message>
</context>
<context>
    <name>cue::CameraModel</name>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>视频丢失</translation>
    </message>
    <message>
        <source>Window %1</source>
        <translation>窗口 %1</translation>
    </message>
    <message>
        <source>Not playing</source>
        <translation>未播放</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>built-in clip</source>
        <translation>内置视频</translation>
    </message>
    <message>
        <source>Double-click a camera to play it, or drag it onto a window</source>
        <translation>双击摄像机即可播放，也可把它拖到窗口上</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>摄像机</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>视频源</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Last error</source>
        <translation>最近的错误</translation>
    </message>
</context>
<context>
    <name>cue::CameraNeedsController</name>
    <message>
        <source>Enter Password…</source>
        <translation>输入密码…</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>%1 needs a password.</source>
        <translation>%1 需要密码。</translation>
    </message>
    <message>
        <source>%1 rejected the password.</source>
        <translation>%1 拒绝了该密码。</translation>
    </message>
    <message>
        <source>A secret part of the URL is missing, because %1 is not set.</source>
        <translation>未设置 %1，URL 中缺少一段机密内容。</translation>
    </message>
    <message>
        <source>Enter It…</source>
        <translation>输入…</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted, so nothing was sent. Most cameras sign their own. Its fingerprint is %2.</source>
        <translation>%1 的证书不受信任，因此未发送任何内容。多数摄像机使用自签名证书。其指纹为 %2。</translation>
    </message>
    <message>
        <source>The certificate of %1 has changed, so nothing was sent. Accept it only if you know why. Its fingerprint is now %2.</source>
        <translation>%1 的证书已变更，因此未发送任何内容。请仅在清楚原因时接受。其指纹现为 %2。</translation>
    </message>
    <message>
        <source>Accept Certificate</source>
        <translation>接受证书</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>摄像机</translation>
    </message>
    <message>
        <source>The value of %1:</source>
        <translation>%1 的值：</translation>
    </message>
    <message>
        <source>The password for %1:</source>
        <translation>%1 的密码：</translation>
    </message>
    <message>
        <source>The password of %1 at %2:</source>
        <translation>用户 %1 在 %2 上的密码：</translation>
    </message>
</context>
<context>
    <name>cue::CameraPanel</name>
    <message>
        <source>Add &amp;Camera…</source>
        <translation>添加摄像机(&amp;C)…</translation>
    </message>
    <message>
        <source>Paste Cameras from a &amp;Spreadsheet</source>
        <translation>从电子表格粘贴摄像机(&amp;S)</translation>
    </message>
    <message>
        <source>Edit or Re&amp;name Camera…</source>
        <translation>编辑或重命名摄像机(&amp;N)…</translation>
    </message>
    <message>
        <source>Re&amp;move Cameras</source>
        <translation>移除摄像机(&amp;M)</translation>
    </message>
    <message>
        <source>Searc&amp;h Cameras</source>
        <translation>搜索摄像机(&amp;H)</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>摄像机</translation>
    </message>
    <message>
        <source>Paste rows from a spreadsheet here to add cameras</source>
        <translation>把电子表格中的行粘贴到这里，即可添加摄像机</translation>
    </message>
    <message>
        <source>No cameras here. Add one, or paste rows from a spreadsheet.</source>
        <translation>这里没有摄像机。请添加一台，或从电子表格粘贴。</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Add a camera. The arrow offers to paste many from a spreadsheet</source>
        <translation>添加摄像机。点击箭头可从电子表格批量粘贴</translation>
    </message>
    <message>
        <source>Search cameras</source>
        <translation>搜索摄像机</translation>
    </message>
    <message>
        <source>Shows only the cameras that have this text in any column</source>
        <translation>只显示任一列含有此文本的摄像机</translation>
    </message>
    <message>
        <source>Rename Camera</source>
        <translation>重命名摄像机</translation>
    </message>
    <message>
        <source>Add Camera</source>
        <translation>添加摄像机</translation>
    </message>
    <message>
        <source>Edit Camera</source>
        <translation>编辑摄像机</translation>
    </message>
    <message>
        <source>this build plays no real video</source>
        <translation>此版本不支持播放真实视频</translation>
    </message>
    <message>
        <source>a real camera needs a source</source>
        <translation>真实摄像机需要视频源</translation>
    </message>
    <message>
        <source>there is a camera of that name already</source>
        <translation>已有同名的摄像机</translation>
    </message>
    <message>
        <source>Paste Cameras</source>
        <translation>粘贴摄像机</translation>
    </message>
    <message>
        <source>Cameras added: %L1.</source>
        <translation>已添加 %L1 台摄像机。</translation>
    </message>
    <message>
        <source>These rows were left out:</source>
        <translation>以下各行已跳过：</translation>
    </message>
    <message>
        <source>The clipboard holds no cameras. Copy rows with a name and a source first.</source>
        <translation>剪贴板中没有摄像机。请先复制含有名称和视频源的行。</translation>
    </message>
    <message>
        <source>Remove Cameras</source>
        <translation>移除摄像机</translation>
    </message>
    <message>
        <source>Cameras removed, with their steps: %L1. Undo brings them back.</source>
        <translation>已移除 %L1 台摄像机及其步骤。撤销即可恢复。</translation>
    </message>
    <message>
        <source>Not changed: %1.</source>
        <translation>未更改：%1。</translation>
    </message>
</context>
<context>
    <name>cue::CameraRows</name>
    <message>
        <source>the address, the port or the channel is not understood</source>
        <translation>无法识别地址、端口或通道号</translation>
    </message>
    <message>
        <source>the source is not a URL, an address or a video file</source>
        <translation>视频源不是 URL、地址或视频文件</translation>
    </message>
    <message>
        <source>there is no name, or a URL lacks its start, such as rtsp://</source>
        <translation>缺少名称，或 URL 缺少 rtsp:// 之类的开头</translation>
    </message>
    <message>
        <source>an earlier row has the same name</source>
        <translation>与前面的行重名</translation>
    </message>
    <message>
        <source>without a header row, a row must be a name and then a source</source>
        <translation>没有表头时，每行必须依次为名称和视频源</translation>
    </message>
    <message>
        <source>it stands above the header row</source>
        <translation>位于表头上方</translation>
    </message>
    <message>
        <source>one paste can add %L1 cameras at most</source>
        <translation>一次最多可粘贴 %L1 台摄像机</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>第 %1 行：%2。</translation>
    </message>
    <message>
        <source>Rows %1: %2.</source>
        <translation>第 %1 行：%2。</translation>
    </message>
    <message>
        <source>the cells do not fit the header; put quotes around a cell that holds a comma or a semicolon</source>
        <translation>单元格与表头不符；含逗号或分号的单元格请加上引号</translation>
    </message>
    <message>
        <source>several cells could be the source; name its column URL or IP</source>
        <translation>有多个单元格可能是视频源；请把该列命名为 URL 或 IP</translation>
    </message>
</context>
<context>
    <name>cue::CameraSecrets</name>
    <message>
        <source>secret needed: the variable %1 is not set</source>
        <translation>缺少机密内容：环境变量 %1 未设置</translation>
    </message>
    <message>
        <source>no password: the variable %1 is not set</source>
        <translation>没有密码：环境变量 %1 未设置</translation>
    </message>
    <message>
        <source>no password: the URL needs one, and none is given</source>
        <translation>没有密码：该 URL 需要密码，但未提供</translation>
    </message>
    <message>
        <source>a password needs a user name in the URL, as in rtsp://user@host/</source>
        <translation>使用密码时，URL 中须有用户名，如 rtsp://user@host/</translation>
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
    <message>
        <source>a certificate is given as sha256: and 64 hex digits</source>
        <translation>证书应写作 sha256: 加 64 位十六进制数字</translation>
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
    <name>cue::Chronicle</name>
    <message>
        <source>Window %1 lost %2</source>
        <translation>窗口 %1 丢失了 %2 的视频</translation>
    </message>
    <message>
        <source>Ghost: window %1 shows %2</source>
        <translation>幽灵视频：窗口 %1 正在显示 %2</translation>
    </message>
    <message>
        <source>Wrong camera: window %1 shows %2 but should show %3</source>
        <translation>摄像机不符：窗口 %1 正在显示 %2，本应显示 %3</translation>
    </message>
    <message>
        <source>%1, because attempt %2 of %3 answered late</source>
        <translation>%1，原因是 %3 的第 %2 次尝试应答迟到</translation>
    </message>
    <message>
        <source>%1, because of an outage (%2)</source>
        <translation>%1，原因是发生了中断（%2）</translation>
    </message>
    <message>
        <source>%1, because its stream broke (%2)</source>
        <translation>%1，原因是断流（%2）</translation>
    </message>
</context>
<context>
    <name>cue::ClockController</name>
    <message>
        <source>Stop the &amp;Clock</source>
        <translation>停止时钟(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Step to the Next Event</source>
        <translation>单步到下一事件(&amp;S)</translation>
    </message>
    <message>
        <source>Run to the &amp;End</source>
        <translation>运行到结束(&amp;E)</translation>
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
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>To End</source>
        <translation>到结束</translation>
    </message>
    <message>
        <source>How much faster than real time the clock runs</source>
        <translation>时钟相对于真实时间的倍速</translation>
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
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Run or stop the clock</source>
        <translation>启动或停止时钟</translation>
    </message>
    <message>
        <source>Move the clock to the next event, and stop there</source>
        <translation>把时钟推进到下一个事件并停住</translation>
    </message>
    <message>
        <source>Run as fast as possible until nothing more is due</source>
        <translation>以最快速度运行，直到没有待发生的事件</translation>
    </message>
    <message>
        <source>Stop the clock at the next failure, time-out or retry</source>
        <translation>在下一次失败、超时或重试时停止时钟</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run the &amp;Clock</source>
        <translation>启动时钟(&amp;C)</translation>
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
    <name>cue::Coverage</name>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1 reached no call</source>
        <translation>%1 未作用于任何调用</translation>
    </message>
    <message>
        <source>%1: %2 of its %3 failures reached no call</source>
        <translation>%1：%3 次失败中有 %2 次未作用于任何调用</translation>
    </message>
    <message>
        <source>%1 was never submitted</source>
        <translation>%1 从未提交</translation>
    </message>
    <message>
        <source>%1 reached nothing</source>
        <translation>%1 未起任何作用</translation>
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
    <message>
        <source>deadline %1</source>
        <translation>总时限 %1</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>分组 %1</translation>
    </message>
</context>
<context>
    <name>cue::Difference</name>
    <message>
        <source>the same on every seed</source>
        <translation>每个种子的结果都相同</translation>
    </message>
    <message>
        <source>too few seeds differ to tell</source>
        <translation>有差异的种子太少，无法判断</translation>
    </message>
    <message>
        <source>may be chance (%1 to %2 points)</source>
        <translation>可能是偶然（%1 至 %2 个百分点）</translation>
    </message>
    <message>
        <source>better by %1 points (%2 to %3), more than chance</source>
        <translation>好 %1 个百分点（%2 至 %3），差异显著</translation>
    </message>
    <message>
        <source>worse by %1 points (%2 to %3), more than chance</source>
        <translation>差 %1 个百分点（%2 至 %3），差异显著</translation>
    </message>
</context>
<context>
    <name>cue::EffectChecker</name>
    <message>
        <source>%1 of the step on line %2</source>
        <translation>第 %2 行步骤的 %1</translation>
    </message>
    <message>
        <source>it is hidden by %1</source>
        <translation>它被 %1 覆盖了</translation>
    </message>
    <message>
        <source>no step makes a task that it applies to</source>
        <translation>没有步骤会产生它所适用的任务</translation>
    </message>
    <message>
        <source>no task has a group</source>
        <translation>没有任务属于任何分组</translation>
    </message>
    <message>
        <source>%1 is 0</source>
        <translation>%1 为 0</translation>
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
    <message>
        <source>deadline exceeded</source>
        <translation>超过总时限</translation>
    </message>
    <message>
        <source>the work dropped its attempt without an answer</source>
        <translation>作业未作应答就丢弃了本次尝试</translation>
    </message>
    <message>
        <source>no queue has such a task</source>
        <translation>任何队列中都没有该任务</translation>
    </message>
    <message>
        <source>there is no such queue</source>
        <translation>队列不存在</translation>
    </message>
    <message>
        <source>the command does not apply there now</source>
        <translation>该命令目前不适用于此对象</translation>
    </message>
    <message>
        <source>the reply was deleted</source>
        <translation>网络应答对象已被删除</translation>
    </message>
    <message>
        <source>injected failure</source>
        <translation>注入的失败</translation>
    </message>
    <message>
        <source>injected refusal</source>
        <translation>注入的拒绝</translation>
    </message>
    <message>
        <source>that call is not held</source>
        <translation>该调用未被拦截</translation>
    </message>
    <message>
        <source>the work has run, so its answer can only be released</source>
        <translation>作业已经执行，其应答只能放行</translation>
    </message>
    <message>
        <source>the program has not called Probe::allowControl()</source>
        <translation>程序没有调用 Probe::allowControl()</translation>
    </message>
    <message>
        <source>too many faults are set</source>
        <translation>设置的故障过多</translation>
    </message>
    <message>
        <source>the program has no connection that can be dropped</source>
        <translation>程序没有可断开的连接</translation>
    </message>
    <message>
        <source>the gate or the queue belongs to another control</source>
        <translation>该闸门或队列属于另一个控件</translation>
    </message>
    <message>
        <source>a call of a deleted wall landed late</source>
        <translation>已删除的视频墙有一次调用迟到生效</translation>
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
    <message>
        <source>this line is not in UTF-8; save the file as UTF-8</source>
        <translation>此行不是 UTF-8 编码，请把文件另存为 UTF-8</translation>
    </message>
</context>
<context>
    <name>cue::EventEncoder</name>
    <message>
        <source>Not recorded in full</source>
        <translation>记录不完整</translation>
    </message>
    <message>
        <source>This task has more subjects or keys than a recording can hold.</source>
        <translation>此任务的对象或键过多，超出了运行记录的容量。</translation>
    </message>
</context>
<context>
    <name>cue::EventModel</name>
    <message>
        <source>At</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
</context>
<context>
    <name>cue::EventView</name>
    <message>
        <source>Putting the events in order…</source>
        <translation>正在排列事件…</translation>
    </message>
    <message>
        <source>Nothing has gone wrong.</source>
        <translation>没有出现问题。</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>还没有事件。</translation>
    </message>
</context>
<context>
    <name>cue::EventWording</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>was stopped</source>
        <translation>被中止</translation>
    </message>
    <message>
        <source>failed (%1)</source>
        <translation>失败（%1）</translation>
    </message>
    <message>
        <source>submitted</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>submitted for window %1</source>
        <translation>已提交到窗口 %1</translation>
    </message>
    <message>
        <source>submitted for windows %1</source>
        <translation>已提交到窗口 %1</translation>
    </message>
    <message>
        <source>%2, to repeat #%1</source>
        <translation>%2，用于重做 #%1</translation>
    </message>
    <message>
        <source>waits behind #%1</source>
        <translation>排在 #%1 之后</translation>
    </message>
    <message>
        <source>no longer waits behind another task</source>
        <translation>不再等待其他任务</translation>
    </message>
    <message>
        <source>attempt %1 started</source>
        <translation>第 %1 次尝试开始</translation>
    </message>
    <message>
        <source>attempt %1 %2</source>
        <extracomment>&quot;attempt 2 succeeded&quot;</extracomment>
        <translation>第 %1 次尝试%2</translation>
    </message>
    <message>
        <source>another attempt is up to the caller</source>
        <translation>是否再试由调用方决定</translation>
    </message>
    <message>
        <source>ready for the next attempt</source>
        <translation>可以进行下一次尝试</translation>
    </message>
    <message>
        <source>next attempt in %1</source>
        <translation>%1后重试</translation>
    </message>
    <message>
        <source>late answer: attempt %1 %2</source>
        <translation>迟到的应答：第 %1 次尝试%2</translation>
    </message>
    <message>
        <source>succeeded after %1 attempts</source>
        <translation>经 %1 次尝试后成功</translation>
    </message>
    <message>
        <source>failed after %1 attempts (%2)</source>
        <translation>经 %1 次尝试后失败（%2）</translation>
    </message>
    <message>
        <source>dropped, because it expired while queued</source>
        <translation>因排队时过期而被丢弃</translation>
    </message>
    <message>
        <source>dropped, because the queue was full</source>
        <translation>因队列已满而被丢弃</translation>
    </message>
    <message>
        <source>dropped for a newer task</source>
        <translation>被新任务取代而丢弃</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>已丢弃</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>late answer: the part for %1 %2</source>
        <translation>迟到的应答：%1 对应的部分%2</translation>
    </message>
    <message>
        <source>the part for %1 %2</source>
        <translation>%1 对应的部分%2</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>已完成 %1/%2</translation>
    </message>
    <message>
        <source>at work</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Init has not been asked for</source>
        <translation>尚未请求初始化</translation>
    </message>
    <message>
        <source>Init succeeded, so tasks can start</source>
        <translation>初始化成功，任务可以开始</translation>
    </message>
    <message>
        <source>Init failed for good on attempt %1 (%2)</source>
        <translation>初始化在第 %1 次尝试时最终失败（%2）</translation>
    </message>
    <message>
        <source>Init failed on attempt %1 (%2); next attempt in %3</source>
        <translation>初始化第 %1 次尝试失败（%2），%3后重试</translation>
    </message>
    <message>
        <source>Outage (%1); init starts again</source>
        <translation>中断（%1），重新初始化</translation>
    </message>
    <message>
        <source>Init started, attempt %1</source>
        <translation>初始化开始，第 %1 次尝试</translation>
    </message>
    <message>
        <source>Init started</source>
        <translation>初始化开始</translation>
    </message>
    <message>
        <source>its breaker is open for %1</source>
        <translation>已熔断，持续 %1</translation>
    </message>
    <message>
        <source>its breaker lets one task start</source>
        <translation>熔断器放行一个任务试探</translation>
    </message>
    <message>
        <source>The queue is paused</source>
        <translation>队列已暂停</translation>
    </message>
    <message>
        <source>The queue runs %1 at a time</source>
        <translation>队列并发数为 %1</translation>
    </message>
    <message>
        <source>Calls are watched, and not queued</source>
        <translation>只观察调用，不排队</translation>
    </message>
    <message>
        <source>calls that have not returned: %1</source>
        <translation>尚未返回的调用：%1</translation>
    </message>
    <message>
        <source>Group %1 is full</source>
        <translation>分组 %1 已满</translation>
    </message>
    <message>
        <source>Group %1 has a free slot</source>
        <translation>分组 %1 有空闲名额</translation>
    </message>
    <message>
        <source>The wall has the layout %1</source>
        <translation>视频墙布局为 %1</translation>
    </message>
    <message>
        <source>Window %1 is empty</source>
        <translation>窗口 %1 空闲</translation>
    </message>
    <message>
        <source>Window %1 shows %2</source>
        <translation>窗口 %1 正在显示 %2</translation>
    </message>
    <message>
        <source>Window %1 shows %2, and waits to be closed</source>
        <translation>窗口 %1 正在显示 %2，等待关闭</translation>
    </message>
    <message>
        <source>Window %1 shows %2, and waits for %3</source>
        <translation>窗口 %1 正在显示 %2，等待播放 %3</translation>
    </message>
    <message>
        <source>Window %1 is empty, and waits for %2</source>
        <translation>窗口 %1 空闲，等待播放 %2</translation>
    </message>
    <message>
        <source>Window %1 has no video from %2 (%3)</source>
        <translation>窗口 %1 收不到 %2 的视频（%3）</translation>
    </message>
    <message>
        <source>Tasks that ended while nobody watched: %L1</source>
        <translation>无人观察期间结束的任务：%L1</translation>
    </message>
</context>
<context>
    <name>cue::ExpectationDialog</name>
    <message>
        <source>Expect of the Run</source>
        <translation>对整个运行的预期</translation>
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
    <message>
        <source>Nothing is expected, so nothing is tested.</source>
        <translation>没有设置预期，因此没有测试任何内容。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>More warnings: %1. To list them: cuewatch-cli run --json</source>
        <translation>另有 %1 条警告。查看全部：cuewatch-cli run --json</translation>
    </message>
</context>
<context>
    <name>cue::ExploredRun</name>
    <message>
        <source>%1 (task %2, attempt %3)</source>
        <translation>%1（任务 %2，第 %3 次尝试）</translation>
    </message>
    <message>
        <source>%1 (attempt %2)</source>
        <translation>%1（第 %2 次尝试）</translation>
    </message>
    <message>
        <source>%1 does not answer</source>
        <translation>%1 没有应答</translation>
    </message>
    <message>
        <source>%1 fails</source>
        <translation>%1 失败</translation>
    </message>
    <message>
        <source>the connection drops</source>
        <translation>连接断开</translation>
    </message>
    <message>
        <source>%1 succeeds late</source>
        <translation>%1 成功，但应答迟到</translation>
    </message>
</context>
<context>
    <name>cue::FaultDialog</name>
    <message>
        <source>Add Timed Fault</source>
        <translation>添加定时故障</translation>
    </message>
    <message>
        <source>&amp;Calls</source>
        <translation>调用(&amp;C)</translation>
    </message>
    <message>
        <source>Which calls meet the fault</source>
        <translation>哪些调用会遇到此故障</translation>
    </message>
    <message>
        <source>Plays and closes</source>
        <translation>播放和关闭</translation>
    </message>
    <message>
        <source>From, ms</source>
        <translation>开始（毫秒）</translation>
    </message>
    <message>
        <source>When the fault begins.</source>
        <translation>故障开始的时刻。</translation>
    </message>
    <message>
        <source>Until, ms</source>
        <translation>结束（毫秒）</translation>
    </message>
    <message>
        <source>When the calls behave as before. Empty: never.</source>
        <translation>调用恢复原状的时刻。留空表示不恢复。</translation>
    </message>
    <message>
        <source>the times must be whole milliseconds, with the end after the start</source>
        <translation>时间必须是整数毫秒，且结束晚于开始</translation>
    </message>
    <message>
        <source>say what goes wrong, such as a chance of an error</source>
        <translation>请指定故障内容，如出错概率</translation>
    </message>
</context>
<context>
    <name>cue::FaultInjector</name>
    <message>
        <source>The work runs, and its answer is delayed.</source>
        <translation>作业照常执行，应答被延迟。</translation>
    </message>
    <message>
        <source>The call is held, and its work has not run.</source>
        <translation>调用被拦截，作业尚未执行。</translation>
    </message>
    <message>
        <source>The work runs, and its answer is held.</source>
        <translation>作业照常执行，应答被拦截。</translation>
    </message>
    <message>
        <source>The attempt fails, and its work has not run.</source>
        <translation>本次尝试失败，作业未执行。</translation>
    </message>
    <message>
        <source>The attempt is refused, and its work has not run.</source>
        <translation>本次尝试被拒绝，作业未执行。</translation>
    </message>
    <message>
        <source>Injected fault</source>
        <translation>注入的故障</translation>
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
    <message>
        <source>Which calls the faults below apply to</source>
        <translation>下列故障适用于哪些调用</translation>
    </message>
    <message>
        <source>Whether they apply to every camera, or to one</source>
        <translation>适用于所有摄像机，还是其中一台</translation>
    </message>
    <message>
        <source>How many of the next calls the button makes fail</source>
        <translation>此按钮会让接下来的多少次调用失败</translation>
    </message>
    <message>
        <source>Make the next calls fail, whatever their chances</source>
        <translation>让接下来的调用失败，不论概率如何设置</translation>
    </message>
    <message>
        <source>Lose the connection to the control, so that init must run again</source>
        <translation>断开与控件的连接，迫使其重新初始化</translation>
    </message>
</context>
<context>
    <name>cue::HeldPanel</name>
    <message>
        <source>Attempts that the program holds</source>
        <translation>被程序拦截的尝试</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>拦截内容</translation>
    </message>
    <message>
        <source>Re&amp;lease</source>
        <translation>放行(&amp;L)</translation>
    </message>
    <message>
        <source>Let a held call run, or let a held answer through (Ctrl+1)</source>
        <translation>让被拦截的调用执行，或放行被拦截的应答（Ctrl+1）</translation>
    </message>
    <message>
        <source>&amp;Fail</source>
        <translation>失败(&amp;F)</translation>
    </message>
    <message>
        <source>Fail a held call without running it (Ctrl+2)</source>
        <translation>不执行被拦截的调用，直接让它失败（Ctrl+2）</translation>
    </message>
    <message>
        <source>&amp;Refuse</source>
        <translation>拒绝(&amp;R)</translation>
    </message>
    <message>
        <source>Refuse a held call without running it, so that it is not retried (Ctrl+3)</source>
        <translation>不执行被拦截的调用，直接拒绝，使其不再重试（Ctrl+3）</translation>
    </message>
    <message>
        <source>Run and &amp;Hold the Answer</source>
        <translation>执行并拦截应答(&amp;H)</translation>
    </message>
    <message>
        <source>Run and Hold</source>
        <translation>执行并拦截</translation>
    </message>
    <message>
        <source>Let a held call run, and hold its answer so that it can land late (Ctrl+4)</source>
        <translation>让被拦截的调用执行，再拦截其应答，使它可以迟到（Ctrl+4）</translation>
    </message>
    <message>
        <source>late answer</source>
        <translation>迟到的应答</translation>
    </message>
    <message>
        <source>call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>应答</translation>
    </message>
</context>
<context>
    <name>cue::HelpController</name>
    <message>
        <source>&amp;Manual</source>
        <translation>用户手册(&amp;M)</translation>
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
        <source>Test by Hand</source>
        <translation>手动测试</translation>
    </message>
    <message>
        <source>Decide yourself how each call goes</source>
        <translation>亲自决定每次调用的结果</translation>
    </message>
    <message>
        <source>Attach to a Program…</source>
        <translation>附加到程序…</translation>
    </message>
    <message>
        <source>Watch the queues of a program of your own</source>
        <translation>观察你自己程序中的队列</translation>
    </message>
    <message>
        <source>Watch a Web Page</source>
        <translation>观察网页</translation>
    </message>
    <message>
        <source>Answer a web page in place of the WebControl plugin</source>
        <translation>代替 WebControl 插件应答网页</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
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
        <source>Cuewatch shows how video calls queue, fail and retry.</source>
        <translation>Cuewatch 展示视频调用如何排队、失败和重试。</translation>
    </message>
</context>
<context>
    <name>cue::HostConsent</name>
    <message>
        <source>%1, which is sent %2</source>
        <translation>%1，将向其发送 %2</translation>
    </message>
</context>
<context>
    <name>cue::Judge</name>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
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
    <message>
        <source>%1: %2, expected %3</source>
        <translation>%1：%2，预期为 %3</translation>
    </message>
    <message>
        <source>task %1</source>
        <translation>任务 %1</translation>
    </message>
    <message>
        <source>only %1 of its %2 copies were submitted</source>
        <translation>%2 次重复中只提交了 %1 次</translation>
    </message>
    <message>
        <source>real calls</source>
        <translation>真实调用</translation>
    </message>
    <message>
        <source>no task fails without an injected fault</source>
        <translation>未注入故障时没有任务失败</translation>
    </message>
    <message>
        <source>%1 failed without an injected fault: %2</source>
        <translation>%1 在未注入故障时失败：%2</translation>
    </message>
    <message>
        <source>%1 never succeeded, and an attempt failed without an injected fault: %2</source>
        <translation>%1 始终未成功，且有一次尝试在未注入故障时失败：%2</translation>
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
    <message>
        <source>How long after its submission an unfinished task fails. 0: never.</source>
        <translation>任务提交后多久仍未完成即告失败。0 表示不限。</translation>
    </message>
    <message>
        <source>Deadline, ms</source>
        <translation>总时限（毫秒）</translation>
    </message>
    <message>
        <source>Such as a recorder or a host. Each group has its own limit and breaker.</source>
        <translation>如一台录像机或主机。每个分组有各自的并发数和熔断器。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>How many attempts of one group may run at once. 0: no limit.</source>
        <translation>同一分组最多可同时运行几次尝试。0 表示不限。</translation>
    </message>
    <message>
        <source>Limit of a group</source>
        <translation>每组并发数</translation>
    </message>
    <message>
        <source>The wait that an error asks for. It counts if it is longer than the backoff.</source>
        <translation>错误所要求的等待时间。比退避时间长时才生效。</translation>
    </message>
    <message>
        <source>Retry after, ms</source>
        <translation>要求等待（毫秒）</translation>
    </message>
    <message>
        <source>The task&apos;s state when the run ends.</source>
        <translation>运行结束时任务的状态。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>How many attempts started.</source>
        <translation>共开始了几次尝试。</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>When the first attempt started.</source>
        <translation>首次尝试开始的时刻。</translation>
    </message>
    <message>
        <source>Started at, ms</source>
        <translation>开始时刻（毫秒）</translation>
    </message>
    <message>
        <source>When the task ended.</source>
        <translation>任务结束的时刻。</translation>
    </message>
    <message>
        <source>Ended at, ms</source>
        <translation>结束时刻（毫秒）</translation>
    </message>
    <message>
        <source>How many tasks succeeded, repairs included.</source>
        <translation>成功的任务数，含修复任务。</translation>
    </message>
    <message>
        <source>Tasks that succeed</source>
        <translation>成功任务数</translation>
    </message>
    <message>
        <source>How many tasks failed, repairs included.</source>
        <translation>失败的任务数，含修复任务。</translation>
    </message>
    <message>
        <source>Tasks that fail</source>
        <translation>失败任务数</translation>
    </message>
    <message>
        <source>How many tasks were cancelled, repairs included.</source>
        <translation>被取消的任务数，含修复任务。</translation>
    </message>
    <message>
        <source>Tasks cancelled</source>
        <translation>取消任务数</translation>
    </message>
    <message>
        <source>How many tasks were dropped, repairs included.</source>
        <translation>被丢弃的任务数，含修复任务。</translation>
    </message>
    <message>
        <source>Tasks dropped</source>
        <translation>丢弃任务数</translation>
    </message>
    <message>
        <source>How many repairs were submitted.</source>
        <translation>提交的修复任务数。</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>修复任务数</translation>
    </message>
    <message>
        <source>How many tasks never ended. Expected to be 0 unless it is given.</source>
        <translation>始终没有结束的任务数。不填则预期为 0。</translation>
    </message>
    <message>
        <source>Tasks unfinished</source>
        <translation>未完成任务数</translation>
    </message>
    <message>
        <source>How many mistakes the stand-in pointed out.</source>
        <translation>插件替身指出的错误用法数。</translation>
    </message>
    <message>
        <source>Mistakes of a page</source>
        <translation>网页错误用法数</translation>
    </message>
    <message>
        <source>The most attempts that ran at once.</source>
        <translation>同时运行的尝试最多有几次。</translation>
    </message>
    <message>
        <source>Most running at once</source>
        <translation>并发峰值</translation>
    </message>
    <message>
        <source>When the last task ended.</source>
        <translation>最后一个任务结束的时刻。</translation>
    </message>
    <message>
        <source>Every time at which the queue became idle.</source>
        <translation>队列每次变为空闲的时刻。</translation>
    </message>
    <message>
        <source>Idle at, ms</source>
        <translation>空闲时刻（毫秒）</translation>
    </message>
    <message>
        <source>The gate&apos;s state when the run ends.</source>
        <translation>运行结束时闸门的状态。</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>闸门</translation>
    </message>
    <message>
        <source>The camera of every window that is not empty.</source>
        <translation>每个非空闲窗口中的摄像机。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>视频墙</translation>
    </message>
    <message>
        <source>A camera&apos;s name.</source>
        <translation>摄像机名称。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>摄像机</translation>
    </message>
    <message>
        <source>Cameras&apos; names.</source>
        <translation>各摄像机的名称。</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>摄像机</translation>
    </message>
    <message>
        <source>A window, counted from 1.</source>
        <translation>窗口号，从 1 起。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Windows, counted from 1.</source>
        <translation>各窗口号，从 1 起。</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>A task&apos;s name.</source>
        <translation>任务名称。</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>A task&apos;s number, in place of its name.</source>
        <translation>任务编号，用来代替名称。</translation>
    </message>
    <message>
        <source>Task number</source>
        <translation>任务编号</translation>
    </message>
    <message>
        <source>The new limit, or how many calls are to fail.</source>
        <translation>新的并发数，或要让多少次调用失败。</translation>
    </message>
    <message>
        <source>Tasks that share a key run one by one.</source>
        <translation>具有相同键的任务逐个运行。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>键</translation>
    </message>
    <message>
        <source>The name of the task to jump before.</source>
        <translation>要插到其前面的任务的名称。</translation>
    </message>
    <message>
        <source>Before task</source>
        <translation>插到此任务前</translation>
    </message>
    <message>
        <source>The number of the task to jump before.</source>
        <translation>要插到其前面的任务的编号。</translation>
    </message>
    <message>
        <source>Before task number</source>
        <translation>插到此编号前</translation>
    </message>
    <message>
        <source>The attempt to answer, counted from 1.</source>
        <translation>要应答第几次尝试，从 1 起。</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>尝试序号</translation>
    </message>
    <message>
        <source>The answer to give.</source>
        <translation>要给出的应答。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>应答</translation>
    </message>
    <message>
        <source>The dotted key to set, such as queue.timeout_ms.</source>
        <translation>要设置的键，以点分隔，如 queue.timeout_ms。</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>Its new value. Without one, the key is unset.</source>
        <translation>新的值。不填则清除该设置。</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>新值</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>A unique name for the task.</source>
        <translation>任务的唯一名称。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>How many copies to submit, named NAME#1, NAME#2 and so on.</source>
        <translation>重复提交的次数，任务依次命名为 名称#1、名称#2 等。</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>The time between copies.</source>
        <translation>两次重复之间的时间。</translation>
    </message>
    <message>
        <source>Every, ms</source>
        <translation>重复间隔（毫秒）</translation>
    </message>
    <message>
        <source>When the step is applied.</source>
        <translation>执行此步骤的时刻。</translation>
    </message>
    <message>
        <source>At, ms</source>
        <translation>时刻（毫秒）</translation>
    </message>
    <message>
        <source>A later round comes after all that earlier ones set off at that time.</source>
        <translation>同一时刻，前几轮引发的事情全部完成后才执行后一轮。</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>For a dropped task: expired, overflow or superseded. For a failed task: its last error, or deadline exceeded.</source>
        <translation>被丢弃的任务：expired（过期）、overflow（溢出）或 superseded（被取代）。失败的任务：最后一个错误，或 deadline exceeded（超过截止时间）。</translation>
    </message>
</context>
<context>
    <name>cue::LimitController</name>
    <message>
        <source>Ra&amp;ise the Limit</source>
        <translation>增加并发数(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Lower the Limit</source>
        <translation>减少并发数(&amp;L)</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>并发数</translation>
    </message>
    <message>
        <source>How many tasks may run at once</source>
        <translation>最多可同时运行几个任务</translation>
    </message>
    <message>
        <source>How many tasks of %1 may run at once. Select a task to choose its queue.</source>
        <translation>%1 最多可同时运行几个任务。选中一个任务即可切换到它的队列。</translation>
    </message>
</context>
<context>
    <name>cue::LiveRun</name>
    <message>
        <source>No tasks yet. Double-click a camera to play it, or add a step.</source>
        <translation>还没有任务。请双击摄像机播放，或添加步骤。</translation>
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
    <message>
        <source>Outage at %1: %2
Click to go there.</source>
        <translation>%1 发生中断：%2
单击可转到该时刻。</translation>
    </message>
    <message>
        <source>Around %4
Waiting: %L1
Running: %L2
Failed attempts: %L3
Click to go there.</source>
        <translation>%4 前后
等待中：%L1
运行中：%L2
失败的尝试：%L3
单击可转到该时刻。</translation>
    </message>
</context>
<context>
    <name>cue::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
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
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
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
        <source>Window</source>
        <translation>窗口</translation>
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
        <source>Real cameras</source>
        <translation>真实摄像机</translation>
    </message>
    <message>
        <source>Lar&amp;ge Wall</source>
        <translation>放大视频墙(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>E&amp;vents</source>
        <translation>事件(&amp;V)</translation>
    </message>
    <message>
        <source>Ste&amp;ps</source>
        <translation>步骤(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置界面布局(&amp;R)</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
</context>
<context>
    <name>cue::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>用户手册</translation>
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
    <message>
        <source>A ghost video</source>
        <translation>幽灵视频</translation>
    </message>
    <message>
        <source>A start that timed out can still land. Keep listening for its answer, and stop the window again when it comes.</source>
        <translation>已超时的播放仍可能生效。请继续监听它的应答，收到后再次停止该窗口。</translation>
    </message>
    <message>
        <source>A wrong camera</source>
        <translation>摄像机不符</translation>
    </message>
    <message>
        <source>Send one call at a time for each window. When a start lands after its time-out, play the wanted camera again.</source>
        <translation>每个窗口一次只发一个调用。若播放在超时后才生效，请重新播放所需的摄像机。</translation>
    </message>
    <message>
        <source>A video ended by a late stop</source>
        <translation>视频被迟到的停止调用关闭</translation>
    </message>
    <message>
        <source>Wait for a stop&apos;s answer before the next start. When a stop lands after its time-out, play the wanted camera again.</source>
        <translation>等停止调用应答后再开始下一次播放。若停止在超时后才生效，请重新播放所需的摄像机。</translation>
    </message>
    <message>
        <source>A player never destroyed</source>
        <translation>播放器未销毁</translation>
    </message>
    <message>
        <source>Call JS_DestroyWnd or JS_Disconnect on the old player before making a new one, and when its view is left.</source>
        <translation>创建新播放器之前，以及离开其所在视图时，请对旧播放器调用 JS_DestroyWnd 或 JS_Disconnect。</translation>
    </message>
    <message>
        <source>%1 See line %2 of the example page&apos;s correct-queue.js.</source>
        <translation>%1参见示例页面 correct-queue.js 的第 %2 行。</translation>
    </message>
</context>
<context>
    <name>cue::MonitorWidget</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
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
    <message>
        <source>A task must meet every term: a word, &quot;a phrase&quot;, #12, state:failed,
camera:door, window:2, kind:play or error:&quot;timed out&quot;. A minus in front turns a term round.</source>
        <translation>任务须满足所有条件：单词、&quot;短语&quot;、#12、state:failed、
camera:door、window:2、kind:play 或 error:&quot;超时&quot;。条件前加减号表示取反。</translation>
    </message>
    <message>
        <source>Views of the run</source>
        <translation>运行的各个视图</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>上一个事件</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>下一个事件</translation>
    </message>
    <message>
        <source>Only problems</source>
        <translation>只看问题</translation>
    </message>
    <message>
        <source>List only the events in which something went wrong</source>
        <translation>只列出出了问题的事件</translation>
    </message>
    <message>
        <source>What the summary counts by</source>
        <translation>汇总的统计方式</translation>
    </message>
    <message>
        <source>Count the tasks by camera, kind or error, or list the outages</source>
        <translation>按摄像机、类型或错误统计任务，或列出各次中断</translation>
    </message>
    <message>
        <source>Legend of the timeline</source>
        <translation>时间线图例</translation>
    </message>
    <message>
        <source>In the timeline, a hollow bar is a wait, and a solid bar is an attempt that runs or has succeeded.
A low bar is an attempt that failed, and the mark above it says how. A diamond is a late answer.</source>
        <translation>时间线中，空心条表示等待，实心条表示运行中或已成功的尝试。
矮条表示失败的尝试，其上方的标记说明失败方式。菱形表示迟到的应答。</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>汇总</translation>
    </message>
</context>
<context>
    <name>cue::NamedSettingsTable</name>
    <message>
        <source>Settings to compare</source>
        <translation>要比较的设置</translation>
    </message>
    <message>
        <source>Each row is compared with the first. An empty cell keeps the value in grey</source>
        <translation>每一行都与第一行比较。单元格留空则沿用灰色的值</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>another…</source>
        <translation>添加方案…</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>现状</translation>
    </message>
    <message>
        <source>3 s, 2 retries, backoff</source>
        <translation>3 秒，重试 2 次，带退避</translation>
    </message>
</context>
<context>
    <name>cue::OpenController</name>
    <message>
        <source>&amp;New Test by Hand</source>
        <translation>新建手动测试(&amp;N)</translation>
    </message>
    <message>
        <source>New Test from Ste&amp;ps</source>
        <translation>按步骤新建测试(&amp;P)</translation>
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
        <source>Allow and Run</source>
        <translation>允许并运行</translation>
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
        <source>%1 has not been run yet, because it contacts these servers:</source>
        <translation>%1 尚未运行，因为它会连接以下服务器：</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>The scenario contacts these servers:</source>
        <translation>此场景会连接以下服务器：</translation>
    </message>
    <message>
        <source>Review All…</source>
        <translation>查看全部…</translation>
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
        <source>New test</source>
        <translation>新测试</translation>
    </message>
    <message>
        <source>Add steps, faults and expectations under Steps. Then run the clock, and save the test as a scenario.</source>
        <translation>在“步骤”中添加步骤、故障和预期，然后启动时钟，并把测试保存为场景。</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>磁盘上的 %1 已更改。</translation>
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
    <message>
        <source>it is being written already, by this program or another</source>
        <translation>本程序或其他程序正在写入该文件</translation>
    </message>
    <message>
        <source>it is another kind of file, which would be lost. Choose another name, or delete the file first</source>
        <translation>已有另一种类型的同名文件，覆盖会使其丢失。请换一个名称，或先删除该文件</translation>
    </message>
    <message>
        <source>it is open in another program. Close it there, or choose another name</source>
        <translation>该文件已在其他程序中打开。请先关闭它，或换一个名称</translation>
    </message>
    <message>
        <source>another program has moved, deleted or changed it</source>
        <translation>该文件已被其他程序移动、删除或更改</translation>
    </message>
</context>
<context>
    <name>cue::PaneBinder</name>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>汇总</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Show each attempt of the selected task</source>
        <translation>显示所选任务的每次尝试</translation>
    </message>
    <message>
        <source>This is the run as it was at %1.</source>
        <translation>这是运行在 %1 时的状态。</translation>
    </message>
</context>
<context>
    <name>cue::PlaybackBar</name>
    <message>
        <source>Moment of the recorded run</source>
        <translation>运行记录中的时刻</translation>
    </message>
    <message>
        <source>Speed of playing</source>
        <translation>回放速度</translation>
    </message>
    <message>
        <source>How much faster than real time the recording plays</source>
        <translation>回放相对于真实时间的倍速</translation>
    </message>
    <message>
        <source>Show the recorded run as it was at any moment</source>
        <translation>显示运行记录在任一时刻的状态</translation>
    </message>
    <message>
        <source>Play the Recor&amp;ding</source>
        <translation>回放运行记录(&amp;D)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Play or pause the recorded run (Alt+P)</source>
        <translation>回放或暂停运行记录（Alt+P）</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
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
    <message>
        <source>Which tasks the settings below apply to</source>
        <translation>下列设置适用于哪些任务</translation>
    </message>
</context>
<context>
    <name>cue::Programs</name>
    <message>
        <source>%1 must be a folder that only you can write to. Remove it, or set CUEWATCH_PROBE_DIR to another.</source>
        <translation>%1 必须是只有你能写入的文件夹。请删除它，或把 CUEWATCH_PROBE_DIR 设为其他文件夹。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>Another probe is listening as %1.</source>
        <translation>已有另一个探针以 %1 为名在监听。</translation>
    </message>
    <message>
        <source>It cannot listen at %1: %2.</source>
        <translation>无法在 %1 上监听：%2。</translation>
    </message>
</context>
<context>
    <name>cue::QueueBanner</name>
    <message>
        <source>no reason given</source>
        <translation>原因不明</translation>
    </message>
    <message>
        <source>attempt %1 of %2</source>
        <translation>第 %1/%2 次尝试</translation>
    </message>
    <message>
        <source>attempt %1</source>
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
        <source>Init failed on %1: %2. Next attempt in %3.</source>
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
        <source>The breaker lets one attempt run alone. If it succeeds, the others start.</source>
        <translation>熔断器只放行一次试探，成功后即恢复。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Joins two sentences.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A queue&apos;s name, and a sentence about it.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Too many failures in a row: the breaker lets no task without a group start for %1.</source>
        <translation>连续失败过多，已熔断：%1内不启动任何未分组的任务。</translation>
    </message>
    <message>
        <source>The breaker lets one task without a group run alone. If it succeeds, the others start.</source>
        <translation>熔断器只放行一个未分组的任务试探，成功后即恢复。</translation>
    </message>
    <message>
        <source>Too many failures in a row have opened the breaker of %1. Next trial in %2. Other groups go on.</source>
        <translation>连续失败过多，分组 %1 已熔断，%2后再次试探。其他分组不受影响。</translation>
    </message>
</context>
<context>
    <name>cue::RecordController</name>
    <message>
        <source>Save R&amp;un…</source>
        <translation>保存运行记录(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Record…</source>
        <translation>持续记录(&amp;R)…</translation>
    </message>
    <message>
        <source>● Recording</source>
        <translation>● 记录中</translation>
    </message>
    <message>
        <source>Recorded runs (*.jsonl)</source>
        <translation>运行记录 (*.jsonl)</translation>
    </message>
    <message>
        <source>Save Run</source>
        <translation>保存运行记录</translation>
    </message>
    <message>
        <source>The run is being recorded to that file already.</source>
        <translation>本次运行正在记录到该文件。</translation>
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
</context>
<context>
    <name>cue::RecordedRun</name>
    <message>
        <source>No tasks yet. Move the slider on.</source>
        <translation>还没有任务。请向右拖动滑块。</translation>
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
        <source>this file is in UTF-16; save it as UTF-8</source>
        <translation>此文件是 UTF-16 编码，请另存为 UTF-8</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%4 is shown up to line %L1, since at most %L2 tasks and %L3 lines can be opened.</source>
        <translation>%4 仅显示到第 %L1 行，因为最多只能打开 %L2 个任务和 %L3 行。</translation>
    </message>
</context>
<context>
    <name>cue::RecoveryController</name>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Replay that work in this window, up to where it was left</source>
        <translation>在此窗口中重放这些操作，直到上次中断的位置</translation>
    </message>
    <message>
        <source>Delete that work for good</source>
        <translation>永久删除这些操作</translation>
    </message>
    <message>
        <source>Save your work soon, because no copy of it can be kept. %1</source>
        <translation>无法自动备份，请尽快保存。%1</translation>
    </message>
    <message>
        <source>Cuewatch ended with unsaved work by hand, from %1.</source>
        <translation>Cuewatch 上次退出时有未保存的手动操作，时间为 %1。</translation>
    </message>
    <message>
        <source>Restored work</source>
        <translation>已恢复的工作</translation>
    </message>
</context>
<context>
    <name>cue::Report</name>
    <message>
        <source>Report of a run</source>
        <translation>运行报告</translation>
    </message>
    <message>
        <source>**Not judged.** Only the run of a scenario has expectations.</source>
        <translation>**未判定**。只有场景的运行才有预期。</translation>
    </message>
    <message>
        <source>**Nothing was expected,** so nothing was tested.</source>
        <translation>**没有设置预期**，因此没有测试任何内容。</translation>
    </message>
    <message>
        <source>**Not decided yet.** No expectation has failed so far.</source>
        <translation>**尚未判定**。目前没有未满足的预期。</translation>
    </message>
    <message>
        <source>**Passed.** Every expectation is met.</source>
        <translation>**通过**。所有预期均已满足。</translation>
    </message>
    <message>
        <source>**Failed.**</source>
        <translation>**未通过**。</translation>
    </message>
    <message>
        <source>Warnings:</source>
        <translation>警告：</translation>
    </message>
    <message>
        <source>Tasks: %L1</source>
        <translation>任务数：%L1</translation>
    </message>
    <message>
        <source>%2: %L1</source>
        <translation>%2：%L1</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>种子：%1</translation>
    </message>
    <message>
        <source>Windows that a late answer made wrong: %L1</source>
        <translation>因迟到的应答而显示有误的窗口：%L1</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>运行经过</translation>
    </message>
    <message>
        <source>(%L1 more events)</source>
        <translation>（另有 %L1 个事件）</translation>
    </message>
    <message>
        <source>The story of %1</source>
        <translation>%1 的经过</translation>
    </message>
    <message>
        <source>And %L1 more.</source>
        <translation>另有 %L1 项。</translation>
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
    <message>
        <source>Writing the report…</source>
        <translation>正在生成报告…</translation>
    </message>
    <message>
        <source>The report is on the clipboard, in Markdown.</source>
        <translation>报告已以 Markdown 格式复制到剪贴板。</translation>
    </message>
    <message>
        <source>Wrote %1. %2</source>
        <translation>已写入 %1。%2</translation>
    </message>
</context>
<context>
    <name>cue::Run</name>
    <message>
        <source>the run was stopped after %L1 attempts of init</source>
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
    <name>cue::RunController</name>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>Restart with a &amp;New Seed</source>
        <translation>换种子重新开始(&amp;N)</translation>
    </message>
    <message>
        <source>Enter a See&amp;d</source>
        <translation>输入种子(&amp;D)</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>换种子</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Open one of the built-in scenarios</source>
        <translation>打开一个内置场景</translation>
    </message>
    <message>
        <source>One seed gives one run. Press Enter to restart with this seed</source>
        <translation>同一种子总是得到同样的运行。按 Enter 用此种子重新开始</translation>
    </message>
    <message>
        <source>Run the scenario again with the same seed, and with your changes to policy and faults</source>
        <translation>用同一种子重新运行场景，并保留你对策略和故障的更改</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Restart with a new seed, so that the calls have other luck</source>
        <translation>换一个种子重新开始，让调用得到不同的随机结果</translation>
    </message>
</context>
<context>
    <name>cue::SaveController</name>
    <message>
        <source>&amp;Save as Scenario…</source>
        <translation>保存为场景(&amp;S)…</translation>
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
        <source>Saved. To do it again: cuewatch-cli %1 %2</source>
        <translation>已保存。重现方法：cuewatch-cli %1 %2</translation>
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
        <source>The file will lose its comments and passwords, and will expect whatever happened in this run.</source>
        <translation>文件中的注释和密码将丢失，其预期将改为本次运行的实际结果。</translation>
    </message>
    <message>
        <source>The file will lose its comments and passwords.</source>
        <translation>文件中的注释和密码将丢失。</translation>
    </message>
    <message>
        <source>Saving the scenario…</source>
        <translation>正在保存场景…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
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
    <name>cue::ScenarioForm</name>
    <message>
        <source>such as: fail, hang, ok</source>
        <translation>例如：fail, hang, ok</translation>
    </message>
    <message>
        <source>such as 1: door, 2: till, or none</source>
        <translation>例如：1: door, 2: till，或填“无”</translation>
    </message>
    <message>
        <source>names, with commas between them</source>
        <translation>名称，用逗号分隔</translation>
    </message>
    <message>
        <source>%1 (inherited)</source>
        <translation>%1（继承）</translation>
    </message>
</context>
<context>
    <name>cue::ScenarioRun</name>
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
    <name>cue::ScenarioSearcher</name>
    <message>
        <source>A run did not repeat itself, which is a bug in Cuewatch.</source>
        <translation>某次运行未能重现，这是 Cuewatch 的缺陷。</translation>
    </message>
    <message>
        <source>A search needs the simulated control. In [control], set backend = &quot;simulated&quot;.</source>
        <translation>搜索只能用于模拟控件。请在 [control] 中设置 backend = &quot;simulated&quot;。</translation>
    </message>
    <message>
        <source>A search checks how a run ends, but this one is cut short. Remove its stop step.</source>
        <translation>搜索检查的是运行的最终结果，但此运行被提前停止了。请删除其中的 stop 步骤。</translation>
    </message>
    <message>
        <source>A search cannot add faults to calls that are answered by hand. Remove by_hand and the answer steps.</source>
        <translation>搜索无法向手动应答的调用注入故障。请删除 by_hand 和 answer 步骤。</translation>
    </message>
    <message>
        <source>This scenario has no tasks to search. Add some steps, or save a run as a scenario.</source>
        <translation>此场景没有可供搜索的任务。请添加步骤，或把一次运行保存为场景。</translation>
    </message>
</context>
<context>
    <name>cue::ScenarioWording</name>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Play as a batch</source>
        <translation>批量播放</translation>
    </message>
    <message>
        <source>Close as a batch</source>
        <translation>批量关闭</translation>
    </message>
    <message>
        <source>Other work</source>
        <translation>其他作业</translation>
    </message>
    <message>
        <source>Cancel a task</source>
        <translation>取消任务</translation>
    </message>
    <message>
        <source>Retry a task</source>
        <translation>重试任务</translation>
    </message>
    <message>
        <source>Touch a task</source>
        <translation>为任务续期</translation>
    </message>
    <message>
        <source>Jump the queue</source>
        <translation>插队</translation>
    </message>
    <message>
        <source>Change the limit</source>
        <translation>更改并发数</translation>
    </message>
    <message>
        <source>Pause the queue</source>
        <translation>暂停队列</translation>
    </message>
    <message>
        <source>Resume the queue</source>
        <translation>继续队列</translation>
    </message>
    <message>
        <source>Clear the queue</source>
        <translation>清空队列</translation>
    </message>
    <message>
        <source>Drop the connection</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>Ask for init again</source>
        <translation>重新初始化</translation>
    </message>
    <message>
        <source>Answer a call</source>
        <translation>应答调用</translation>
    </message>
    <message>
        <source>Decide one call</source>
        <translation>指定某次调用的结果</translation>
    </message>
    <message>
        <source>Change a setting</source>
        <translation>更改设置</translation>
    </message>
    <message>
        <source>Fail the next calls</source>
        <translation>让接下来的调用失败</translation>
    </message>
    <message>
        <source>Stop the run</source>
        <translation>停止运行</translation>
    </message>
    <message>
        <source>succeed</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>refuse</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>hang</source>
        <translation>挂起</translation>
    </message>
    <message>
        <source>keeps its place</source>
        <translation>保留原位</translation>
    </message>
    <message>
        <source>goes to the back</source>
        <translation>排到队尾</translation>
    </message>
    <message>
        <source>drops the oldest</source>
        <translation>丢弃最早的任务</translation>
    </message>
    <message>
        <source>drops the new task</source>
        <translation>丢弃新任务</translation>
    </message>
    <message>
        <source>opening</source>
        <translation>初始化中</translation>
    </message>
    <message>
        <source>open</source>
        <translation>已放行</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Answer by hand</source>
        <translation>手动应答</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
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
        <source>Init</source>
        <translation>初始化</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>%1 goes back to its default</source>
        <translation>%1恢复默认值</translation>
    </message>
    <message>
        <source>Let a call %1</source>
        <translation>让调用%1</translation>
    </message>
    <message>
        <source>Let init %1</source>
        <translation>让初始化%1</translation>
    </message>
    <message>
        <source>%L1 times, every %2</source>
        <translation>%L1 次，间隔 %2</translation>
    </message>
    <message>
        <source>%L1 times</source>
        <translation>%L1 次</translation>
    </message>
</context>
<context>
    <name>cue::SearchController</name>
    <message>
        <source>Find a &amp;Failure</source>
        <translation>搜索失败用例(&amp;F)</translation>
    </message>
    <message>
        <source>Allow One &amp;More Fault</source>
        <translation>多允许一个故障(&amp;M)</translation>
    </message>
    <message>
        <source>Add faults to this scenario in every order, until it ends wrong</source>
        <translation>按各种顺序向此场景注入故障，直到出现错误的结果</translation>
    </message>
    <message>
        <source>Looking for a failure…</source>
        <translation>正在搜索失败用例…</translation>
    </message>
    <message>
        <source>No failure was found. %1</source>
        <translation>未找到失败用例。%1</translation>
    </message>
    <message>
        <source>%1 Not as expected: %2.</source>
        <translation>%1不符合预期：%2。</translation>
    </message>
    <message>
        <source>%1 The clock is stopped at the first fault.</source>
        <translation>%1时钟已停在第一个故障处。</translation>
    </message>
    <message>
        <source>%1 The clock is stopped at the start.</source>
        <translation>%1时钟已停在起点。</translation>
    </message>
</context>
<context>
    <name>cue::SearchResult</name>
    <message>
        <source>1 run</source>
        <translation>1 次运行</translation>
    </message>
    <message>
        <source>%1 runs</source>
        <translation>%1 次运行</translation>
    </message>
    <message>
        <source>no fault</source>
        <translation>0 个故障</translation>
    </message>
    <message>
        <source>1 fault</source>
        <translation>1 个故障</translation>
    </message>
    <message>
        <source>%1 faults</source>
        <translation>%1 个故障</translation>
    </message>
    <message>
        <source>A run with %1 fails.</source>
        <translation>注入 %1时，有一次运行未通过。</translation>
    </message>
    <message>
        <source>All %1 with up to %2 passed.</source>
        <translation>最多注入 %2的 %1全部通过。</translation>
    </message>
    <message>
        <source>The one run with no fault passed.</source>
        <translation>未注入故障的那次运行已通过。</translation>
    </message>
    <message>
        <source>All %1 with no fault passed.</source>
        <translation>未注入故障的 %1全部通过。</translation>
    </message>
    <message>
        <source>The time limit stopped the search after %1 with %2.</source>
        <translation>已达时间上限，搜索在完成注入 %2的 %1后停止。</translation>
    </message>
    <message>
        <source>The limit of runs stopped the search after %1 with %2.</source>
        <translation>已达运行次数上限，搜索在完成注入 %2的 %1后停止。</translation>
    </message>
    <message>
        <source>The search was cancelled after %1 with %2.</source>
        <translation>搜索在完成注入 %2的 %1后被取消。</translation>
    </message>
    <message>
        <source>The failure was found in %1 at random.</source>
        <translation>该失败用例是在随机进行的 %1中找到的。</translation>
    </message>
    <message>
        <source>%1 at random passed too.</source>
        <translation>随机进行的 %1也已通过。</translation>
    </message>
    <message>
        <source>A run with fewer faults may fail too.</source>
        <translation>故障更少的运行也可能不通过。</translation>
    </message>
    <message>
        <source>Where only timers fired for long, not every moment was tried.</source>
        <translation>在长时间只有定时器触发的区间，并未尝试每个时刻。</translation>
    </message>
    <message>
        <source>No fault of the chosen kinds could happen in any run.</source>
        <translation>所选类型的故障在任何运行中都不可能发生。</translation>
    </message>
    <message>
        <source>A limit stopped the search before it tried a fault.</source>
        <translation>搜索尚未尝试任何故障就达到了上限。</translation>
    </message>
</context>
<context>
    <name>cue::Session</name>
    <message>
        <source>the factory for the control gave none, so the calls were only simulated</source>
        <translation>控件工厂没有返回控件，因此调用只是模拟的</translation>
    </message>
    <message>
        <source>the scenario plays real streams, but the calls were only simulated: link Cuewatch::Streams, and pass builtInBackend() as the session&apos;s createControl</source>
        <translation>此场景要播放真实视频流，但调用只是模拟的：请链接 Cuewatch::Streams，并把 builtInBackend() 作为会话的 createControl 传入</translation>
    </message>
    <message>
        <source>camera &quot;%1&quot; has a url, but was only simulated: in [control], set backend = &quot;streams&quot; to open it, or backend = &quot;simulated&quot;</source>
        <translation>摄像机“%1”设置了 url，但只是模拟的：请在 [control] 中设置 backend = &quot;streams&quot; 以打开它，或设置 backend = &quot;simulated&quot;</translation>
    </message>
    <message>
        <source>window %1 still shows %2, but should be empty</source>
        <translation>窗口 %1 仍在显示 %2，但应为空</translation>
    </message>
    <message>
        <source>window %1 still shows %2, but should show %3</source>
        <translation>窗口 %1 仍在显示 %2，但应显示 %3</translation>
    </message>
</context>
<context>
    <name>cue::SettingsForm</name>
    <message>
        <source>Not changed: %1.</source>
        <translation>未更改：%1。</translation>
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
        <source>The stand-in has finished.</source>
        <translation>插件替身已结束。</translation>
    </message>
</context>
<context>
    <name>cue::StandInController</name>
    <message>
        <source>Stand &amp;In for the Plugin</source>
        <translation>充当插件替身(&amp;I)</translation>
    </message>
    <message>
        <source>Open the Example Page</source>
        <translation>打开示例页面</translation>
    </message>
    <message>
        <source>Allow This Origin</source>
        <translation>允许此来源</translation>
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
        <source>This build has no stand-in. Build it again with Qt WebSockets and OpenSSL (Debian: qt6-websockets-dev, libssl-dev).</source>
        <translation>此版本不含插件替身。请安装 Qt WebSockets 和 OpenSSL 后重新构建（Debian：qt6-websockets-dev、libssl-dev）。</translation>
    </message>
    <message>
        <source>Standing in for the plugin on 127.0.0.1:%1. Pages connected: %2.</source>
        <translation>插件替身正在监听 127.0.0.1:%1，已连接 %2 个网页。</translation>
    </message>
    <message>
        <source>A page from %1 was turned away.</source>
        <translation>已拒绝来自 %1 的网页。</translation>
    </message>
    <message>
        <source>Pages from %1 are now let in. Reload the page.</source>
        <translation>已允许来自 %1 的网页，请刷新该网页。</translation>
    </message>
</context>
<context>
    <name>cue::StandInRun</name>
    <message>
        <source>No calls yet. Open your page, or the example page.</source>
        <translation>还没有调用。请打开你的网页或示例页面。</translation>
    </message>
</context>
<context>
    <name>cue::SteeringPanel</name>
    <message>
        <source>For</source>
        <translation>适用于</translation>
    </message>
    <message>
        <source>Kind of task</source>
        <translation>任务类型</translation>
    </message>
    <message>
        <source>The settings below are for the tasks of this kind</source>
        <translation>下列设置适用于此类型的任务</translation>
    </message>
    <message>
        <source>Subject of the task</source>
        <translation>任务对象</translation>
    </message>
    <message>
        <source>The settings below are for the tasks with this subject, such as a camera</source>
        <translation>下列设置适用于针对此对象（如某台摄像机）的任务</translation>
    </message>
    <message>
        <source>Ways to break the program</source>
        <translation>向程序注入故障的方式</translation>
    </message>
    <message>
        <source>By Hand</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>What to hold</source>
        <translation>拦截内容</translation>
    </message>
    <message>
        <source>What waits in the list below for your answer</source>
        <translation>哪些内容会在下方列表中等你应答</translation>
    </message>
    <message>
        <source>Hold nothing</source>
        <translation>不拦截</translation>
    </message>
    <message>
        <source>Hold each call before it runs</source>
        <translation>在执行前拦截每次调用</translation>
    </message>
    <message>
        <source>Run each call, and hold its answer</source>
        <translation>执行每次调用，拦截其应答</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>The work runs, and its answer comes no sooner than this</source>
        <translation>作业照常执行，但应答至少要等这么久</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>Chance of an error</source>
        <translation>出错概率</translation>
    </message>
    <message>
        <source>The attempt fails, and its work does not run</source>
        <translation>本次尝试失败，作业不会执行</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Chance of a hang</source>
        <translation>挂起概率</translation>
    </message>
    <message>
        <source>The call is held, and its work does not run</source>
        <translation>调用被拦截，作业不会执行</translation>
    </message>
    <message>
        <source>How many attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>Fail the &amp;Next Attempts</source>
        <translation>让接下来的尝试失败(&amp;N)</translation>
    </message>
    <message>
        <source>Fail the Next</source>
        <translation>注入失败</translation>
    </message>
    <message>
        <source>Fail the next attempts of these tasks without running them</source>
        <translation>不执行这些任务接下来的尝试，直接让其失败</translation>
    </message>
    <message>
        <source>Refuse the Ne&amp;xt Attempts</source>
        <translation>拒绝接下来的尝试(&amp;X)</translation>
    </message>
    <message>
        <source>Refuse the Next</source>
        <translation>注入拒绝</translation>
    </message>
    <message>
        <source>Refuse the next attempts of these tasks without running them</source>
        <translation>不执行这些任务接下来的尝试，直接拒绝</translation>
    </message>
    <message>
        <source>&amp;Stop All Faults</source>
        <translation>停止所有故障(&amp;S)</translation>
    </message>
    <message>
        <source>Stop All</source>
        <translation>全部停止</translation>
    </message>
    <message>
        <source>Remove every fault, release all that is held, and take back the pause and the limit</source>
        <translation>移除所有故障，放行所有被拦截的内容，并撤回对暂停和并发数的更改</translation>
    </message>
    <message>
        <source>any kind</source>
        <translation>任意类型</translation>
    </message>
    <message>
        <source>any subject</source>
        <translation>任意对象</translation>
    </message>
    <message>
        <source>No fault is set.</source>
        <translation>未设置故障。</translation>
    </message>
    <message>
        <source>calls held</source>
        <translation>拦截调用</translation>
    </message>
    <message>
        <source>answers held</source>
        <translation>拦截应答</translation>
    </message>
    <message>
        <source>delays</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>errors</source>
        <translation>出错</translation>
    </message>
    <message>
        <source>refusals</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>hangs</source>
        <translation>挂起</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>还剩 %1 次</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Every task</source>
        <translation>所有任务</translation>
    </message>
</context>
<context>
    <name>cue::StepDialog</name>
    <message>
        <source>Edit Step</source>
        <translation>编辑步骤</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>&amp;Do</source>
        <translation>操作(&amp;D)</translation>
    </message>
    <message>
        <source>What the step does</source>
        <translation>此步骤要做什么</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>预期</translation>
    </message>
</context>
<context>
    <name>cue::StepsModel</name>
    <message>
        <source>Expect: %1</source>
        <translation>预期：%1</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>结束时</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>尚未执行</translation>
    </message>
    <message>
        <source>Past</source>
        <translation>已执行</translation>
    </message>
    <message>
        <source>At</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
</context>
<context>
    <name>cue::StepsPanel</name>
    <message>
        <source>&amp;Add Step…</source>
        <translation>添加步骤(&amp;A)…</translation>
    </message>
    <message>
        <source>Add Timed &amp;Fault…</source>
        <translation>添加定时故障(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Edit Step…</source>
        <translation>编辑步骤(&amp;E)…</translation>
    </message>
    <message>
        <source>Re&amp;peat Step…</source>
        <translation>重复步骤(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Delete Steps</source>
        <translation>删除步骤(&amp;D)</translation>
    </message>
    <message>
        <source>E&amp;xpect of the Run…</source>
        <translation>对整个运行的预期(&amp;X)…</translation>
    </message>
    <message>
        <source>Expect &amp;What Happened</source>
        <translation>以实际结果为预期(&amp;W)</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>The steps of this test. Double-click one to edit it</source>
        <translation>此测试的步骤。双击即可编辑</translation>
    </message>
    <message>
        <source>No steps yet. Add one, or play a camera.</source>
        <translation>还没有步骤。请添加一个，或播放一台摄像机。</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Add a step at any time, once or again and again</source>
        <translation>在任意时刻添加步骤，可执行一次或反复执行</translation>
    </message>
    <message>
        <source>Fault…</source>
        <translation>故障…</translation>
    </message>
    <message>
        <source>Make calls slow or unreliable from one time until another</source>
        <translation>让调用在一段时间内变慢或变得不可靠</translation>
    </message>
    <message>
        <source>Expect…</source>
        <translation>预期…</translation>
    </message>
    <message>
        <source>Say what the whole run must come to</source>
        <translation>指定整个运行应有的结果</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete the selected steps, and replay the run without them</source>
        <translation>删除所选步骤，并重放删除后的运行</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Replay the run without the last change</source>
        <translation>撤销上一次更改，并重放运行</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R) %1</translation>
    </message>
    <message>
        <source>Delete Steps</source>
        <translation>删除步骤</translation>
    </message>
    <message>
        <source>the run is still going, so let it reach its end first</source>
        <translation>运行仍在进行，请先让它运行到结束</translation>
    </message>
    <message>
        <source>Expect What Happened</source>
        <translation>以实际结果为预期</translation>
    </message>
    <message>
        <source>Not changed: %1.</source>
        <translation>未更改：%1。</translation>
    </message>
</context>
<context>
    <name>cue::Story</name>
    <message>
        <source>init</source>
        <translation>初始化</translation>
    </message>
    <message>
        <source>close window %1</source>
        <translation>关闭窗口 %1</translation>
    </message>
    <message>
        <source>play %1 in window %2</source>
        <translation>在窗口 %2 播放 %1</translation>
    </message>
    <message>
        <source>work</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>FAULT: %1</source>
        <translation>故障：%1</translation>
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
    <name>cue::SummaryModel</name>
    <message>
        <source>Click a row to see its tasks in the table</source>
        <translation>单击一行，在表格中查看对应的任务</translation>
    </message>
    <message>
        <source>How many tasks there are</source>
        <translation>任务的数量</translation>
    </message>
    <message>
        <source>Tasks that failed for good</source>
        <translation>最终失败的任务</translation>
    </message>
    <message>
        <source>Attempts that failed, also of tasks that succeeded later</source>
        <translation>失败的尝试，包括后来成功的任务中的尝试</translation>
    </message>
    <message>
        <source>When an attempt or a task first failed</source>
        <translation>尝试或任务首次失败的时刻</translation>
    </message>
    <message>
        <source>When an attempt or a task last failed</source>
        <translation>尝试或任务最近一次失败的时刻</translation>
    </message>
    <message>
        <source>95 of 100 attempts took no longer than this</source>
        <translation>95% 的尝试耗时不超过此值</translation>
    </message>
    <message>
        <source>How long a window that should have shown this camera did not</source>
        <translation>本应显示此摄像机的窗口未能显示它的时长</translation>
    </message>
</context>
<context>
    <name>cue::SummaryTable</name>
    <message>
        <source>By camera</source>
        <translation>按摄像机</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>按类型</translation>
    </message>
    <message>
        <source>By error</source>
        <translation>按错误</translation>
    </message>
    <message>
        <source>Outages</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>Outage</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>From</source>
        <translation>开始时刻</translation>
    </message>
    <message>
        <source>Lasted</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>摄像机</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务数</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Failed attempts</source>
        <translation>失败的尝试</translation>
    </message>
    <message>
        <source>First failure</source>
        <translation>首次失败</translation>
    </message>
    <message>
        <source>Last failure</source>
        <translation>最近失败</translation>
    </message>
    <message>
        <source>Time p95</source>
        <translation>尝试 p95</translation>
    </message>
    <message>
        <source>Not showing</source>
        <translation>无画面时长</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>not over</source>
        <translation>尚未结束</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>cue::SummaryView</name>
    <message>
        <source>No task names a camera.</source>
        <translation>没有任务指定摄像机。</translation>
    </message>
    <message>
        <source>No tasks yet.</source>
        <translation>还没有任务。</translation>
    </message>
    <message>
        <source>Nothing has failed.</source>
        <translation>没有失败。</translation>
    </message>
    <message>
        <source>There has been no outage.</source>
        <translation>没有发生过中断。</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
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
    <message>
        <source>a comparison needs at least two named settings</source>
        <translation>比较至少需要两个命名方案</translation>
    </message>
    <message>
        <source>each of the compared settings needs a name of its own</source>
        <translation>参与比较的每个方案都需要不同的名称</translation>
    </message>
    <message>
        <source>%1 cannot be both varied and compared</source>
        <translation>%1 不能既用于扫描又用于比较</translation>
    </message>
    <message>
        <source>with %1: %2</source>
        <translation>当 %1 时：%2</translation>
    </message>
    <message>
        <source>varying %1 can have no effect: %2</source>
        <translation>改变 %1 不会有任何效果：%2</translation>
    </message>
    <message>
        <source>camera &quot;%1&quot; has a url, but a sweep is simulated: in [control], set backend = &quot;simulated&quot;</source>
        <translation>摄像机“%1”设置了 url，但参数扫描是模拟的：请在 [control] 中设置 backend = &quot;simulated&quot;</translation>
    </message>
    <message>
        <source>the scenario submits no task, so a sweep has nothing to measure</source>
        <translation>场景没有提交任何任务，参数扫描没有可测量的内容</translation>
    </message>
</context>
<context>
    <name>cue::SweepController</name>
    <message>
        <source>C&amp;ompare Settings…</source>
        <translation>比较设置(&amp;O)…</translation>
    </message>
    <message>
        <source>This is one run of the comparison.</source>
        <translation>这是比较中的一次运行。</translation>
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
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Ranges are 95 % confidence intervals. Click a seed to watch that run.</source>
        <translation>范围为 95% 置信区间。单击种子可查看该次运行。</translation>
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
    <message>
        <source>&amp;Named Settings</source>
        <translation>命名方案(&amp;N)</translation>
    </message>
    <message>
        <source>Every C&amp;ombination</source>
        <translation>所有组合(&amp;O)</translation>
    </message>
    <message>
        <source>The setting to vary. Any key of a scenario file can be typed</source>
        <translation>要扫描的设置项。可输入场景文件中的任意键</translation>
    </message>
    <message>
        <source>Each value is tried on every seed</source>
        <translation>每个取值都会用每个种子运行一次</translation>
    </message>
    <message>
        <source>A second setting to vary, or none</source>
        <translation>要扫描的第二个设置项，可不选</translation>
    </message>
    <message>
        <source>Each value is tried with each of the first setting</source>
        <translation>每个取值都会与第一个设置项的每个取值组合</translation>
    </message>
    <message>
        <source>The first seed. Each seed gives the calls other luck</source>
        <translation>起始种子。不同的种子让调用得到不同的随机结果</translation>
    </message>
    <message>
        <source>The last seed. More seeds give narrower ranges</source>
        <translation>结束种子。种子越多，置信区间越窄</translation>
    </message>
    <message>
        <source>Run the scenario once for each seed and each setting</source>
        <translation>对每个种子和每种设置各运行一次场景</translation>
    </message>
    <message>
        <source>&amp;Plot:</source>
        <translation>图表(&amp;P)：</translation>
    </message>
    <message>
        <source>Which share of the tasks to plot</source>
        <translation>绘制哪类任务的占比</translation>
    </message>
    <message>
        <source>Shares of the tasks, by how they end</source>
        <translation>各种结果的任务占比</translation>
    </message>
    <message>
        <source>Copy or save the table or the plot</source>
        <translation>复制或保存表格、图表</translation>
    </message>
    <message>
        <source>Copy or Sav&amp;e</source>
        <translation>复制或保存(&amp;E)</translation>
    </message>
    <message>
        <source>Compare Settings: %1</source>
        <translation>比较设置：%1</translation>
    </message>
    <message>
        <source>Tasks that succeed</source>
        <translation>任务成功率</translation>
    </message>
    <message>
        <source>Tasks that are dropped</source>
        <translation>任务丢弃率</translation>
    </message>
    <message>
        <source>Tasks that are cancelled</source>
        <translation>任务取消率</translation>
    </message>
    <message>
        <source>Tasks that stay unfinished</source>
        <translation>任务未完成率</translation>
    </message>
    <message>
        <source>&amp;Copy the Table</source>
        <translation>复制表格(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the &amp;Plot</source>
        <translation>复制图表(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Save the Table…</source>
        <translation>保存表格(&amp;S)…</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>Save the P&amp;lot…</source>
        <translation>保存图表(&amp;L)…</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>设置的值</translation>
    </message>
    <message>
        <source>Inherits</source>
        <translation>继承的值</translation>
    </message>
    <message>
        <source>Save the Plot</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>图片 (*.png)</translation>
    </message>
    <message>
        <source>Running every seed…</source>
        <translation>正在运行各个种子…</translation>
    </message>
    <message>
        <source>“%1” inherits: %2</source>
        <translation>“%1”继承：%2</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Against the first</source>
        <translation>与第一个相比</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>已丢弃</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>nothing expected</source>
        <translation>没有预期</translation>
    </message>
</context>
<context>
    <name>cue::SweepPlot</name>
    <message>
        <source>Choose the settings to try, and press Run.</source>
        <translation>选择要尝试的设置，然后点击“运行”。</translation>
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
    <name>cue::TaskRenumberer</name>
    <message>
        <source>a step refers to task #%1, which would be gone, so delete or edit that step too</source>
        <translation>有步骤引用了任务 #%1，而该任务将不复存在，请一并删除或编辑该步骤</translation>
    </message>
    <message>
        <source>the steps that refer to tasks by their numbers would reach other tasks</source>
        <translation>按编号引用任务的步骤会指向其他任务</translation>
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
        <source>Attempt</source>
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
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Tasks are numbered in order of submission</source>
        <translation>任务按提交顺序编号</translation>
    </message>
    <message>
        <source>What the task is to do</source>
        <translation>任务要做什么</translation>
    </message>
    <message>
        <source>Tasks that have one of these in common run one after the other</source>
        <translation>具有相同键的任务依次运行</translation>
    </message>
    <message>
        <source>How far the task has come</source>
        <translation>任务进行到哪一步</translation>
    </message>
    <message>
        <source>The attempts that have started, of those that are allowed</source>
        <translation>已开始的尝试次数和允许的次数</translation>
    </message>
    <message>
        <source>What the task waits for, or why it ended as it did</source>
        <translation>任务在等什么，或为何这样结束</translation>
    </message>
    <message>
        <source>A task with a higher priority starts first</source>
        <translation>优先级高的任务先开始</translation>
    </message>
    <message>
        <source>When the task joined the queue</source>
        <translation>任务进入队列的时刻</translation>
    </message>
    <message>
        <source>The time from submission to the first attempt</source>
        <translation>从提交到首次尝试的时间</translation>
    </message>
    <message>
        <source>The time from the first attempt to the end</source>
        <translation>从首次尝试到结束的时间</translation>
    </message>
    <message>
        <source>Drag or Shift+wheel to pan, Ctrl+wheel to zoom, click to sort by start</source>
        <translation>拖动或 Shift+滚轮平移，Ctrl+滚轮缩放，单击按开始时刻排序</translation>
    </message>
</context>
<context>
    <name>cue::TestDialog</name>
    <message>
        <source>Not changed: %1.</source>
        <translation>未更改：%1。</translation>
    </message>
</context>
<context>
    <name>cue::TestEditor</name>
    <message>
        <source>a run that stands in for the plugin cannot be replayed</source>
        <translation>充当插件替身的运行无法重放</translation>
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
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>stale: no frame for %1 s</source>
        <translation>画面停滞：%1 秒没有新帧</translation>
    </message>
    <message>
        <source>closing</source>
        <translation>正在关闭</translation>
    </message>
    <message>
        <source>opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>the close failed</source>
        <translation>关闭失败</translation>
    </message>
    <message>
        <source>%1 no video</source>
        <translation>%1 无视频</translation>
    </message>
</context>
<context>
    <name>cue::TimelineLegend</name>
    <message>
        <source>waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>error</source>
        <translation>出错</translation>
    </message>
    <message>
        <source>time-out</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>late</source>
        <translation>迟到</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>被拒绝</translation>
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
    <message>
        <source>Not the whole run</source>
        <translation>运行不完整</translation>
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
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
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
        <source>Stream &amp;Statistics</source>
        <translation>码流统计(&amp;S)</translation>
    </message>
    <message>
        <source>La&amp;yout</source>
        <translation>布局(&amp;Y)</translation>
    </message>
    <message>
        <source>Choose how many windows the wall has</source>
        <translation>选择视频墙的窗口数</translation>
    </message>
    <message>
        <source>Play each selected camera by itself, in a selected window or a free one</source>
        <translation>在所选窗口或空闲窗口中逐台播放所选摄像机</translation>
    </message>
    <message>
        <source>Play the selected cameras, or all, with one call, which fails if any of them does</source>
        <translation>用一次调用播放所选摄像机，未选则播放全部；任何一台失败，整个调用即失败</translation>
    </message>
    <message>
        <source>E&amp;nlarge the Tile</source>
        <translation>放大此画面(&amp;N)</translation>
    </message>
    <message>
        <source>%1 lost its video at %2: %3.</source>
        <translation>%1 于 %2 视频丢失：%3。</translation>
    </message>
    <message>
        <source>The wall has room for only %1 of the %2 cameras. Not played: %3.</source>
        <translation>视频墙只能容纳 %2 台摄像机中的 %1 台。未播放：%3。</translation>
    </message>
    <message>
        <source>The batch does not use the selected windows. To place it, select as many windows as cameras.</source>
        <translation>批量播放没有使用所选窗口。若要指定位置，所选窗口数须与摄像机数相同。</translation>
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
    <name>cue::WireReader</name>
    <message>
        <source>it sent a line of over %1 MiB</source>
        <translation>它发送的一行超过了 %1 MiB</translation>
    </message>
    <message>
        <source>it closed the connection without a word</source>
        <translation>它未作任何说明就关闭了连接</translation>
    </message>
    <message>
        <source>it closed the connection: %1</source>
        <translation>它关闭了连接：%1</translation>
    </message>
    <message>
        <source>line %1 of what it sent: %2</source>
        <translation>它发送的第 %1 行：%2</translation>
    </message>
    <message>
        <source>it speaks protocol %1, and this Cuewatch only up to %2; attach with a newer Cuewatch</source>
        <translation>它使用协议版本 %1，而当前 Cuewatch 最高支持版本 %2；请用新版 Cuewatch 附加</translation>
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
        <source>on attempt %1</source>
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
    <message>
        <source>play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>play batch</source>
        <translation>批量播放</translation>
    </message>
    <message>
        <source>close batch</source>
        <translation>批量关闭</translation>
    </message>
    <message>
        <source>work</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>deadline in %1</source>
        <translation>距总时限还剩 %1</translation>
    </message>
    <message>
        <source>next in %1, as the error asked</source>
        <translation>按错误的要求，%1后重试</translation>
    </message>
    <message>
        <source>behind a call of #%1 that has not returned</source>
        <translation>等待 #%1 尚未返回的调用</translation>
    </message>
    <message>
        <source>breaker of %1 open for %2</source>
        <translation>分组 %1 熔断中，还剩 %2</translation>
    </message>
    <message>
        <source>waiting for the breaker&apos;s trial in %1</source>
        <translation>等待分组 %1 的熔断器试探</translation>
    </message>
    <message>
        <source>waiting for a slot in %1</source>
        <translation>等待分组 %1 的并发名额</translation>
    </message>
    <message>
        <source>waiting for a slot, while an earlier call has not returned</source>
        <translation>等待并发名额，先前有调用尚未返回</translation>
    </message>
    <message>
        <source>Older tasks are missing, because the history had no room for them: %L1 of %L2.</source>
        <translation>历史容量不足，缺少较早的任务：%L2 个中缺少 %L1 个。</translation>
    </message>
    <message>
        <source>Older attempts, notes and changes of state are missing: %L1 in all.</source>
        <translation>缺少较早的尝试、备注和状态变化，共 %L1 条。</translation>
    </message>
</context>
<context>
    <name>cue::Workspace</name>
    <message>
        <source>Record once the program has started. The recording will include its past.</source>
        <translation>请在程序启动后再开始记录。记录会包含它此前的历史。</translation>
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
        <source>a key and its value must be on one line</source>
        <translation>键和值必须写在同一行</translation>
    </message>
    <message>
        <source>the file is empty: it has no settings and no steps</source>
        <translation>文件为空：既没有设置，也没有步骤</translation>
    </message>
</context>
<context>
    <name>cue::standin::Fields</name>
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
        <source>list names a window twice</source>
        <translation>list 中有重复的窗口</translation>
    </message>
    <message>
        <source>list is empty</source>
        <translation>list 为空</translation>
    </message>
    <message>
        <source>%1 is empty, too long or not plain text</source>
        <translation>%1 为空、过长或不是纯文本</translation>
    </message>
    <message>
        <source>playTimeStamp is not before endTimeStamp</source>
        <translation>playTimeStamp 不早于 endTimeStamp</translation>
    </message>
    <message>
        <source>%1 has an unknown or repeated button</source>
        <translation>%1 中有未知或重复的按钮</translation>
    </message>
    <message>
        <source>name ends in neither jpg nor bmp</source>
        <translation>name 的结尾既不是 jpg 也不是 bmp</translation>
    </message>
    <message>
        <source>text is too long</source>
        <translation>text 过长</translation>
    </message>
    <message>
        <source>%1 is not from 0 to %2</source>
        <translation>%1 不在 0 至 %2 之间</translation>
    </message>
    <message>
        <source>%1 has more than %2 items</source>
        <translation>%1 超过了 %2 项</translation>
    </message>
</context>
<context>
    <name>cue::standin::FrameSender</name>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>推送</translation>
    </message>
    <message>
        <source>the stream broke</source>
        <translation>视频断流</translation>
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
    <name>cue::standin::LeakChecker</name>
    <message>
        <source>The page made more players, and never destroyed this one. It keeps its window and its streams.</source>
        <translation>网页创建了更多播放器，却从未销毁这一个。它仍占用着窗口和视频流。</translation>
    </message>
</context>
<context>
    <name>cue::standin::OutcomeChecker</name>
    <message>
        <source>This stop landed after the later start of %1, and left window %2 empty.</source>
        <translation>此停止调用在较晚发起的 %1 播放之后才生效，导致窗口 %2 没有画面。</translation>
    </message>
    <message>
        <source>This start landed after the page had stopped the video, and left %1 playing in window %2.</source>
        <translation>此播放调用在网页停止视频之后才生效，导致 %1 仍在窗口 %2 中播放。</translation>
    </message>
    <message>
        <source>The page retried %1 in window %2 just after it had asked for %3 there, and the older camera replaced the newer.</source>
        <translation>网页刚请求在窗口 %2 播放 %3，又在该窗口重试了 %1，旧摄像机因此取代了新摄像机。</translation>
    </message>
    <message>
        <source>This start of %1 landed after the later start of %2, and replaced it in window %3.</source>
        <translation>对 %1 的这次播放在较晚发起的 %2 播放之后才生效，并在窗口 %3 中取代了后者。</translation>
    </message>
    <message>
        <source>The page asked again for %1 in any free window, and it plays in both window %2 and window %3.</source>
        <translation>网页再次请求在任意空闲窗口播放 %1，结果它同时在窗口 %2 和窗口 %3 中播放。</translation>
    </message>
</context>
<context>
    <name>cue::standin::Page</name>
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
        <source>the page undid its init</source>
        <translation>网页已反初始化</translation>
    </message>
    <message>
        <source>destroyWnd came before createWnd. The client sends createWnd 300 ms late, and that window is then never destroyed.</source>
        <translation>destroyWnd 先于 createWnd 到达。客户端会延迟 300 毫秒发送 createWnd，该窗口此后再也不会被销毁。</translation>
    </message>
    <message>
        <source>the connection was lost</source>
        <translation>连接已断开</translation>
    </message>
    <message>
        <source>the page has gone</source>
        <translation>网页已离开</translation>
    </message>
    <message>
        <source>the stand-in has stopped</source>
        <translation>插件替身已停止</translation>
    </message>
    <message>
        <source>The page called %1 before init had succeeded, so the call was lost.</source>
        <translation>网页在初始化成功之前调用了 %1，该调用因此丢失。</translation>
    </message>
    <message>
        <source>The page repeated %1 unchanged after code %2, and got that code again.</source>
        <translation>网页收到代码 %2 后原样重发了 %1，又得到同样的代码。</translation>
    </message>
</context>
<context>
    <name>cue::standin::PendingCalls</name>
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
    <name>cue::standin::Player</name>
    <message>
        <source>too many calls are unanswered</source>
        <translation>未应答的调用过多</translation>
    </message>
    <message>
        <source>not initialised</source>
        <translation>未初始化</translation>
    </message>
    <message>
        <source>createWnd has failed</source>
        <translation>createWnd 已失败</translation>
    </message>
    <message>
        <source>the layout %1 has no window %2</source>
        <translation>布局 %1 中没有窗口 %2</translation>
    </message>
    <message>
        <source>setAuthInfo has not given this authUuid</source>
        <translation>setAuthInfo 未提供此 authUuid</translation>
    </message>
    <message>
        <source>the window is not playing</source>
        <translation>该窗口没有在播放</translation>
    </message>
    <message>
        <source>an authUuid is given twice</source>
        <translation>有重复的 authUuid</translation>
    </message>
    <message>
        <source>there are too many platforms</source>
        <translation>平台过多</translation>
    </message>
    <message>
        <source>no key could be made</source>
        <translation>无法生成密钥</translation>
    </message>
</context>
<context>
    <name>cue::standin::ReportedTasks</name>
    <message>
        <source>the page has gone</source>
        <translation>网页已离开</translation>
    </message>
    <message>
        <source>(hidden)</source>
        <translation>（已隐藏）</translation>
    </message>
    <message>
        <source>Called the plugin</source>
        <translation>已调用插件</translation>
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
    <name>cue::standin::TaskTracker</name>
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
    <message>
        <source>no secure connection: the TLS handshake failed</source>
        <translation>无法建立安全连接：TLS 握手失败</translation>
    </message>
    <message>
        <source>certificate not trusted, so nothing was sent. If this is your camera, add this line to its table</source>
        <translation>证书不受信任，因此未发送任何内容。如果这是你的摄像机，请把这一行加入它的配置表</translation>
    </message>
    <message>
        <source>certificate changed, so nothing was sent. If you gave the camera a new one, put this line in its table</source>
        <translation>证书已变更，因此未发送任何内容。如果是你更换了证书，请把这一行写入该摄像机的配置表</translation>
    </message>
    <message>
        <source>no password: the server asks for a login, and the camera has none</source>
        <translation>没有密码：服务器要求登录，但该摄像机未设置账号</translation>
    </message>
    <message>
        <source>unsupported login method: the server offers neither Basic nor Digest with MD5 or SHA-256</source>
        <translation>不支持的登录方式：服务器既不提供 Basic，也不提供基于 MD5 或 SHA-256 的 Digest</translation>
    </message>
    <message>
        <source>login withheld: the camera leads to another server, which wants it. If you trust that server, put its address in the URL</source>
        <translation>未发送登录信息：摄像机重定向到了另一台要求登录的服务器。如果你信任该服务器，请把它的地址写入 URL</translation>
    </message>
    <message>
        <source>bad redirect: it leads in a circle, or to a kind of URL that is not allowed</source>
        <translation>重定向有误：形成了循环，或指向不允许的 URL 类型</translation>
    </message>
    <message>
        <source>no port could be opened on the loopback interface</source>
        <translation>无法在回环接口上打开端口</translation>
    </message>
</context>
<context>
    <name>cue::streams::Location</name>
    <message>
        <source>the URL&apos;s host or port is missing or malformed</source>
        <translation>URL 的主机或端口缺失，或格式有误</translation>
    </message>
</context>
</TS>
